// goconform reproducer, format 1
// rule:    embed.nil-pointer
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   missing panic with {struct}
// fault:   missing panic
// problem: went on, want a panic: runtime error: invalid memory address or nil pointer dereference
// want:    | (panics)

package main

type T struct{ A int }
type L1 struct{ *T }

func main() {
	_ = L1{}.A
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
