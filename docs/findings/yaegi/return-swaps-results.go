// goconform reproducer, format 1
// rule:    program.state-after-panic
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {call, several results, tuple assignment}
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

var g3 = 0

func swap4(a int, b int) (x, y int) {
	y = b
	return y, x
}

func main() {
	_, g3 = swap4(0, 1)
	println(g3)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
