// goconform reproducer, format 1
// rule:    unsafe.sizeof
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect: Call using zero Value argument) with {constants only}
// fault:   spurious panic
// problem: panicked: reflect: Call using zero Value argument, want no panic
// message: reflect: Call using zero Value argument
// message: reflect.Value.call
// message: reflect/value.go:435
// message: reflect.Value.Call
// message: reflect/value.go:368
// message: github.com/traefik/yaegi/interp.callBin.func2
// message: github.com/traefik/yaegi/interp/run.go:1483
// message: github.com/traefik/yaegi/interp.callBin.func11
// message: github.com/traefik/yaegi/interp/run.go:1658
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// want:    | 8
// got:     | (panics)

package main

import "unsafe"

func main() {
	println(unsafe.Sizeof(*(*int)(nil)))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n8\ngot:")
}
