// goconform reproducer, format 1
// rule:    order.operands-first
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {tuple assignment}
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

func main() {
	s := make([]int, 1)
	t := s
	t, t[0] = make([]int, 0), 1
	println(s[0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
