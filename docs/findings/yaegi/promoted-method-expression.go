// goconform reproducer, format 1
// rule:    embed.receiver
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect.Set: value of type is not assignable to type) with {call, embedded field, named type, struct, value receiver}
// fault:   spurious panic
// problem: panicked: reflect.Set: value of type struct { T int } is not assignable to type int, want no panic
// message: reflect.Set: value of type struct { T int } is not assignable to type int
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

type T int
type L1 struct{ T }

func (r T) look() {}

func main() {
	L1.look(L1{T: 1})
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
