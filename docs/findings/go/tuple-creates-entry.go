// goconform reproducer, format 1
// rule:    program.state-after-panic
// tier:    language
// target:  go:1.24
// version: go1.24.13 linux/amd64
// seed:    1
// cause:   wrong output with {array, defer, interface, map read, map store, recover, tuple assignment}
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

var g1 [][1]map[int]int = [][1]map[int]int{[1]map[int]int{map[int]int{}}}

func main() {
	func() {
		defer func() { _ = recover() }()
		g1[0][0][0], g1[0][0] = g1[1][0][0], make([][1]map[int]int, 1)[0][0]
	}()
	println(len(g1[0][0]))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
