// goconform reproducer, format 1
// rule:    embed.promotion
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {struct}
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

type T struct{ A int }

func main() {
	x := &T{}
	(*x) = T{1}
	println(x.A)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
