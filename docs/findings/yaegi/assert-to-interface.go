// goconform reproducer, format 1
// rule:    interface.dispatch
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect.Set: value of type is not assignable to type interp.valueInterface) with {assertion, interface, named type, value receiver}
// fault:   spurious panic
// problem: panicked: reflect.Set: value of type interface {} is not assignable to type interp.valueInterface, want no panic
// message: reflect.Set: value of type interface {} is not assignable to type interp.valueInterface
// message: reflect.Value.assignTo
// message: reflect/value.go:3145
// message: reflect.Value.Set
// message: reflect/value.go:2160
// message: github.com/traefik/yaegi/interp.typeAssert.func1
// message: github.com/traefik/yaegi/interp/run.go:352
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

type Square int

func (s Square) area() {}

func main() {
	var held interface{} = Square(0)
	_ = held.(interface{ area() })
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
