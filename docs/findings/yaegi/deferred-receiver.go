// goconform reproducer, format 1
// rule:    method.receiver.deferred
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {call, defer, named type, value receiver}
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

type Count int

func (r Count) then() { println(r) }

func main() {
	x := Count(1)
	defer x.then()
	x = 0
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
