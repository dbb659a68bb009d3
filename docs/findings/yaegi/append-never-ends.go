// goconform reproducer, format 1
// rule:    slice.growth.length-overflow
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   timeout with {append, empty array}
// problem: did not end: ran past its time limit and printed nothing more
// message: ran past its time limit and printed nothing more
// got:     | (does not end)

package main

const maxInt = int(^uint(0) >> 1)

func main() {
	var n1 int = maxInt - 1
	s := make([][0]int, n1)
	_ = append(s, [0]int{})
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
