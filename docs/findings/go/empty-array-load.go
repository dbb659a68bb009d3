// goconform reproducer, format 1
// rule:    array.index-bounds
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// seed:    1
// cause:   rejected (internal compiler error: zero for type not) with {array, empty array}
// problem: did not build: internal compiler error: 'main': zero for type [2]int not implemented
// message: internal compiler error: 'main': zero for type [2]int not implemented
// message: # command-line-arguments
// message: ./conform.go:6:17: internal compiler error: 'main': zero for type [2]int not implemented
// message:
// message: Please file a bug report including a short program that triggers the error.
// message: https://go.dev/issue/new
// want:    | (panics)
// got:     | (does not build)

package main

var n1 int

func main() {
	_ = [0][2]int{}[n1]
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
