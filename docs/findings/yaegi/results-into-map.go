// goconform reproducer, format 1
// rule:    order.stores
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {map read, map store, several results, tuple assignment}
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

func main() {
	m := map[int]int{}
	m[0], m[0] = func() (int, int) { return 0, 1 }()
	println(m[0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
