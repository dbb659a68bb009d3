// goconform reproducer, format 1
// rule:    channel.copy
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect: call of reflect.Value.SetBool on array Value) with {empty array, receive, send, tuple assignment}
// fault:   spurious panic
// problem: panicked: reflect: call of reflect.Value.SetBool on array Value, want no panic
// message: reflect: call of reflect.Value.SetBool on array Value
// message: reflect.flag.mustBe(...)
// message: reflect/value.go:221
// message: reflect.Value.SetBool
// message: reflect/value.go:2176
// message: github.com/traefik/yaegi/interp.recv2.func2
// message: github.com/traefik/yaegi/interp/run.go:3595
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

func main() {
	x := [][0]int{0: [0]int{}}
	c := make(chan [0]int, 1)
	c <- [0]int{}
	x[0], _ = <-c
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
