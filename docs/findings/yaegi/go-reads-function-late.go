// goconform reproducer, format 1
// rule:    goroutine.arguments
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   crash (reflect.Value.Call: call of nil function) with {call, go, receive, send}
// fault:   crash
// problem: crashed: reflect.Value.Call: call of nil function
// message: reflect.Value.Call: call of nil function
// message:
// message: goroutine 20 [running]:
// message: reflect.Value.call
// message: reflect/value.go:406
// message: reflect.Value.Call
// message: reflect/value.go:368
// message: github.com/traefik/yaegi/interp.call.func9.2
// message: github.com/traefik/yaegi/interp/run.go:1288
// message: created by github.com/traefik/yaegi/interp.call.func9
// message: github.com/traefik/yaegi/interp/run.go:1300
// got:     | (crashes)

package main

func show(gate, done chan int, v int) { <-gate }

func main() {
	gate, done := make(chan int), make(chan int)
	f := show
	go f(gate, done, 0)
	f = nil
	gate <- 0
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
