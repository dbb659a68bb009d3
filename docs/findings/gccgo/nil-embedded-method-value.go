// goconform reproducer, format 1
// rule:    embed.nil-pointer
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (runtime error: invalid memory address or nil pointer dereference) with {embedded field, method value, pointer receiver, struct}
// fault:   spurious panic
// problem: panicked: runtime error: invalid memory address or nil pointer dereference, want no panic
// message: runtime error: invalid memory address or nil pointer dereference
// message:
// message: goroutine 1 [running]:
// message: main.main
// message: ./conform.go:9
// got:     | (panics)

package main

type T struct{}
type L1 struct{ *T }

func (r *T) m() {}

func main() {
	_ = L1{}.m
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
