// goconform reproducer, format 1
// rule:    order.calls
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// seed:    1
// cause:   wrong output with {call, result}
// problem: printed "1", want "0"
// want:    | 0
// want:    | 1
// got:     | 1
// got:     | 0

package main

func at(step, n int) int {
	println(step)
	return n
}

func main() {
	_ = make([]int, at(0, 0), at(1, 0))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\n1\ngot:")
}
