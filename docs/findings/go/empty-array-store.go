// goconform reproducer, format 1
// rule:    array.index-bounds
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// seed:    1
// cause:   rejected (internal compiler error: can SSA LHS but) with {array, empty array}
// problem: did not build: internal compiler error: 'main': can SSA LHS a[n1] but not RHS nil
// message: internal compiler error: 'main': can SSA LHS a[n1] but not RHS nil
// message: # command-line-arguments
// message: ./conform.go:6:8: internal compiler error: 'main': can SSA LHS a[n1] but not RHS nil
// message:
// message: Please file a bug report including a short program that triggers the error.
// message: https://go.dev/issue/new
// want:    | (panics)
// got:     | (does not build)

package main

func main() {
	var a [0][2]int
	var n1 int
	a[n1] = [2]int{}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
