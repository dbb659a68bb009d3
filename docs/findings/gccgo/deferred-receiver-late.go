// goconform reproducer, format 1
// rule:    method.receiver.deferred
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {address, call, defer, struct, value receiver}
// fault:   wrong output
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

type T struct{ A int }

func (r T) look() { println(r.A) }

func main() {
	x1 := &(&struct{ f T }{}).f
	defer x1.look()
	x1.A = 1
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
