// goconform reproducer, format 1
// rule:    program.state-after-panic
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   crash (runtime error: invalid memory address or nil) with {constants only}
// problem: crashed: runtime error: invalid memory address or nil pointer dereference [recovered]
// message: runtime error: invalid memory address or nil pointer dereference [recovered]
// message: panic: conform.go:4:6: CFG post-order panic: runtime error: invalid memory address or nil pointer dereference
// message: [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x7d1285]
// message:
// message: github.com/traefik/yaegi/interp.isEmptyInterface(...)
// message: github.com/traefik/yaegi/interp/type.go:2294
// message: github.com/traefik/yaegi/interp.nodeType2
// message: github.com/traefik/yaegi/interp/type.go:584
// message: github.com/traefik/yaegi/interp.nodeType
// message: github.com/traefik/yaegi/interp/type.go:399
// message: github.com/traefik/yaegi/interp.(*Interpreter).cfg.func2
// message: github.com/traefik/yaegi/interp/cfg.go:811
// got:     | (crashes)

package main

func main() {
	_ = 0 - 0
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
