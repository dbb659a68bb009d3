// goconform reproducer, format 1
// rule:    program.state-after-panic
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   crash (runtime error: invalid memory address or nil) with {string[:]}
// problem: crashed: runtime error: invalid memory address or nil pointer dereference
// message: runtime error: invalid memory address or nil pointer dereference
// message: [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x7cd39f]
// message:
// message: goroutine 1 [running]:
// message: github.com/traefik/yaegi/interp.nodeType2
// message: github.com/traefik/yaegi/interp/type.go:997
// message: github.com/traefik/yaegi/interp.nodeType
// message: github.com/traefik/yaegi/interp/type.go:399
// message: github.com/traefik/yaegi/interp.(*Interpreter).cfg.func1
// message: github.com/traefik/yaegi/interp/cfg.go:352
// message: github.com/traefik/yaegi/interp.(*node).Walk
// message: github.com/traefik/yaegi/interp/interp.go:284
// want:    | (panics)
// got:     | (crashes)

package main

var g1 *[]string

func main() {
	_ = []string{(*g1)[0][:]}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
