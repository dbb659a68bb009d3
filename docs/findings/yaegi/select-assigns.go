// goconform reproducer, format 1
// rule:    channel.close.drains
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect.Select: invalid Dir) with {select}
// fault:   spurious panic
// problem: panicked: reflect.Select: invalid Dir, want no panic
// message: reflect.Select: invalid Dir
// message: reflect.Select
// message: reflect/value.go:2893
// message: github.com/traefik/yaegi/interp._select.func4
// message: github.com/traefik/yaegi/interp/run.go:3783
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// message: github.com/traefik/yaegi/interp/program.go:167
// message: github.com/traefik/yaegi/interp.(*Interpreter).eval
// got:     | (panics)

package main

func main() {
	select {
	case _ = <-make(chan int):
	default:
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
