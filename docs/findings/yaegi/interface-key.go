// goconform reproducer, format 1
// rule:    interface.equality
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect.Value.SetMapIndex: value of type is not assignable to type interp.valueInterface) with {interface, interface key, map store, named type, value receiver}
// fault:   spurious panic
// problem: panicked: reflect.Value.SetMapIndex: value of type int is not assignable to type interp.valueInterface, want no panic
// message: reflect.Value.SetMapIndex: value of type int is not assignable to type interp.valueInterface
// message: reflect.Value.assignTo
// message: reflect/value.go:3145
// message: reflect.Value.SetMapIndex
// message: reflect/value.go:2306
// message: github.com/traefik/yaegi/interp.assign.func2
// message: github.com/traefik/yaegi/interp/run.go:670
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

type T int

func (T) m() {}

func main() {
	i := 0
	map[interface{ m() }]int{}[T(0)] = i
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
