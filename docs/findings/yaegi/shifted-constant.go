// goconform reproducer, format 1
// rule:    program.evaluation-order
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect.Set: value of type is not assignable) with {call, result}
// problem: panicked: reflect.Set: value of type int is not assignable to type int64, want no panic
// message: reflect.Set: value of type int is not assignable to type int64
// message: reflect.Value.assignTo
// message: reflect/value.go:3145
// message: reflect.Value.Set
// message: reflect/value.go:2160
// message: github.com/traefik/yaegi/interp.call.func9
// message: github.com/traefik/yaegi/interp/run.go:1409
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

var n_32 = 0

func same0(x int64) int64 { return x }

func main() {
	_ = same0(1 << n_32)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
