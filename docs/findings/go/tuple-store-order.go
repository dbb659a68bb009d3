// goconform reproducer, format 1
// rule:    order.panic-keeps-earlier-stores
// tier:    language
// target:  go:1.14
// version: go1.14.14 linux/amd64
// seed:    1
// cause:   wrong output with {call, defer, interface, map store, recover, tuple assignment}
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

func panics(f func()) (p int) {
	defer func() { _ = recover() }()
	f()
	return
}

func main() {
	x := []int{0}
	var bad map[int]int
	panics(func() { bad[0], x[0] = 0, 1 })
	println(x[0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
