// goconform reproducer, format 1
// rule:    interface.holds-copy
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {interface, interface method, named type, value receiver}
// fault:   wrong output
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

type T int

var x T

func (r T) look() { println(r) }

func main() {
	i := interface{ look() }(x)
	x = 1
	i.look()
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
