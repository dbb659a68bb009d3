// goconform reproducer, format 1
// rule:    goto.fresh-variables
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {address, append, struct}
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

type Padded struct{ A int }

func main() {
	var kept []*Padded
	var x = Padded{}
	kept = append(kept, &x)
	x = Padded{1}
	println(kept[0].A)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
