// goconform reproducer, format 1
// rule:    channel.nil
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect.Select: value of type is not assignable to type) with {float, select}
// fault:   spurious panic
// problem: panicked: reflect.Select: value of type int is not assignable to type float32, want no panic
// message: reflect.Select: value of type int is not assignable to type float32
// message: reflect.Value.assignTo
// message: reflect/value.go:3145
// message: reflect.Select
// message: reflect/value.go:2925
// message: github.com/traefik/yaegi/interp._select.func4
// message: github.com/traefik/yaegi/interp/run.go:3783
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

func main() {
	select {
	case chan float32(nil) <- 0:
	default:
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
