// goconform reproducer, format 1
// rule:    program.control-flow
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect.Set: value of type is not assignable) with {interface, tuple assignment}
// problem: panicked: reflect.Set: value of type interface {} is not assignable to type interp.valueInterface, want no panic
// message: reflect.Set: value of type interface {} is not assignable to type interp.valueInterface
// message: reflect.Value.assignTo
// message: reflect/value.go:3145
// message: reflect.Value.Set
// message: reflect/value.go:2160
// message: github.com/traefik/yaegi/interp.assign.func6
// message: github.com/traefik/yaegi/interp/run.go:736
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

func main() {
	var v1 interface{}
	v2 := interface{}(0)
	v1, v2 = v2, v1
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
