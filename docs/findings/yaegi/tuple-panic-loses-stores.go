// goconform reproducer, format 1
// rule:    order.panic-keeps-earlier-stores
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {call, defer, interface, recover, tuple assignment}
// problem: printed "0", want "1"
// want:    | 1
// got:     | 0

package main

func panics(f func()) (p int) {
	defer func() { _ = recover() }()
	f()
	return
}

func main() {
	x := []int{0}
	var bad []int
	panics(func() { x[0], bad[0] = 1, 0 })
	println(x[0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
