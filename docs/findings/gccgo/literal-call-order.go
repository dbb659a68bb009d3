// goconform reproducer, format 1
// rule:    order.calls
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   wrong output with {call, result}
// problem: printed "0", want "1"
// want:    | 1
// want:    | 0
// got:     | 0
// got:     | 1

package main

func at(step, n int) int {
	println(step)
	return n
}

func main() {
	_ = []int{1: at(1, 0), 0: at(0, 0)}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\n0\ngot:")
}
