// goconform reproducer, format 1
// rule:    embed.depth
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {embedded field, struct}
// fault:   wrong output
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

type Outer struct {
	Left
	Right
}

type Left1 struct{ n int }
type Left struct{ Left1 }
type Right struct{ n int }

func main() {
	println(Outer{Left{}, Right{1}}.n)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
