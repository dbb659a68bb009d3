// goconform reproducer, format 1
// rule:    channel.order
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {receive, select, struct}
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

type Link struct{ A int }

func main() {
	c := make(chan Link, 1)
	i := 0
	select {
	case c <- Link{i + 1}:
	}
	println((<-c).A)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
