// goconform reproducer, format 1
// rule:    slice.append.nothing-to-nil
// tier:    customary
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   crash (runtime error: invalid memory address or nil) with {append slice...}
// problem: crashed: runtime error: invalid memory address or nil pointer dereference [recovered]
// message: runtime error: invalid memory address or nil pointer dereference [recovered]
// message: panic: conform.go:6:6: CFG post-order panic: runtime error: invalid memory address or nil pointer dereference
// message: [signal SIGSEGV: segmentation violation code=0x1 addr=0x98 pc=0x7e4234]
// message:
// message: github.com/traefik/yaegi/interp.typecheck.argument
// message: github.com/traefik/yaegi/interp/typecheck.go:1003
// message: github.com/traefik/yaegi/interp.typecheck.arguments
// message: github.com/traefik/yaegi/interp/typecheck.go:970
// message: github.com/traefik/yaegi/interp.typecheck.builtin
// message: github.com/traefik/yaegi/interp/typecheck.go:796
// message: github.com/traefik/yaegi/interp.(*Interpreter).cfg.func2
// message: github.com/traefik/yaegi/interp/cfg.go:1066
// got:     | (crashes)

package main

var s []int

func main() {
	_ = append(s, nil...)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
