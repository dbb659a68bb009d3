// goconform reproducer, format 1
// rule:    generic.comparable
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   crash (runtime error: index out of range with length) with {call, empty array, generic function}
// fault:   crash
// problem: crashed: runtime error: index out of range [0] with length 0 [recovered]
// message: runtime error: index out of range [0] with length 0 [recovered]
// message: panic: conform.go:6:2: CFG post-order panic: runtime error: index out of range [0] with length 0
// message:
// message: github.com/traefik/yaegi/interp.nodeType2
// message: github.com/traefik/yaegi/interp/type.go:432
// message: github.com/traefik/yaegi/interp.nodeType2
// message: github.com/traefik/yaegi/interp/type.go:739
// message: github.com/traefik/yaegi/interp.nodeType
// message: github.com/traefik/yaegi/interp/type.go:399
// message: github.com/traefik/yaegi/interp.(*Interpreter).cfg.func1
// message: github.com/traefik/yaegi/interp/cfg.go:407
// message: github.com/traefik/yaegi/interp.(*node).Walk
// got:     | (crashes)

package main

func same[K comparable](b K) {}

func main() {
	same([0]int{})
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
