// goconform reproducer, format 1
// rule:    gc.reach.containers
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (conversion: nil is not) with {assertion, interface}
// problem: panicked: conform.go:4:6: interface conversion: nil is not interface{}, want no panic
// message: conform.go:4:6: interface conversion: nil is not interface{}
// message: github.com/traefik/yaegi/interp.typeAssert.func1
// message: github.com/traefik/yaegi/interp/run.go:295
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// message: github.com/traefik/yaegi/interp/program.go:167
// message: github.com/traefik/yaegi/interp.(*Interpreter).eval
// message: github.com/traefik/yaegi/interp/interp.go:561
// message: github.com/traefik/yaegi/interp.(*Interpreter).EvalPath
// got:     | (panics)

package main

func main() {
	_ = interface{}(0).(interface{})
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
