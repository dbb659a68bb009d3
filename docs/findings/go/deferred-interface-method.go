// goconform reproducer, format 1
// rule:    method.receiver.deferred
// tier:    language
// target:  go:1.18
// version: go1.18.5 linux/amd64
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {address, call, defer, interface, interface method, named type, struct, value receiver}
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

type T int

var x struct{ f T }

func (r T) look() { println(r) }

func main() {
	defer interface{ look() }(&x.f).look()
	x.f = 1
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
