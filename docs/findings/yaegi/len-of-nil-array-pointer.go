// goconform reproducer, format 1
// rule:    array.length-is-constant
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect: call of reflect.Value.Len on zero Value) with {constants only}
// problem: panicked: reflect: call of reflect.Value.Len on zero Value, want no panic
// message: reflect: call of reflect.Value.Len on zero Value
// message: reflect.Value.lenNonSlice
// message: reflect/value.go:1640
// message: reflect.Value.Len(...)
// message: reflect/value.go:1619
// message: github.com/traefik/yaegi/interp._len.func3
// message: github.com/traefik/yaegi/interp/run.go:3366
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// want:    | 0
// got:     | (panics)

package main

func main() {
	var x *[0]int
	println(len(x))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
