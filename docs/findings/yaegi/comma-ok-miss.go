// goconform reproducer, format 1
// rule:    map.entry.comma-ok
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {comma-ok lookup, map store, tuple assignment}
// problem: printed "1 false", want "0 false"
// want:    | 0 false
// got:     | 1 false

package main

func main() {
	m := map[int]int{0: 1}
	v, ok := m[0]
	v, ok = m[1]
	println(v, ok)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0 false\ngot:")
}
