// goconform reproducer, format 1
// rule:    program.maps
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {comma-ok lookup, map store, tuple assignment}
// problem: printed "0 false", want "1 false"
// want:    | 1 false
// got:     | 0 false

package main

var g1 = map[int]int{}

func main() {
	v5 := true
	g1[0], v5 = g1[0]
	println(len(g1), v5)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1 false\ngot:")
}
