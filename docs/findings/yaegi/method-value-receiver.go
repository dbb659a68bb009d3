// goconform reproducer, format 1
// rule:    method.value.copies-receiver
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {method value, named type, result, value receiver}
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

type Count int

func (r Count) next() Count { return r }

func main() {
	x := Count(1)
	f := x.next
	x = 0
	println(f())
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
