// goconform reproducer, format 1
// rule:    program.idioms
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// release: Go 1.26
// checks:  64-bit implementation
// seed:    1
// cause:   rejected (internal compiler error: can SSA LHS but not RHS) with {empty array, struct}
// fault:   rejected
// problem: did not build: internal compiler error: 'main': can SSA LHS v[p] but not RHS v6
// message: internal compiler error: 'main': can SSA LHS v[p] but not RHS v6
// message: conform/conform.go:14:7: internal compiler error: 'main': can SSA LHS v[p] but not RHS v6
// message:
// message: Please file a bug report including a short program that triggers the error.
// message: https://go.dev/issue/new
// want:    | (panics)
// got:     | (does not build)

package main

type T1 struct {
	a int
	b int
	c int
	d int
	e int
}

func main() {
	var p int
	v := [0]T1{}
	v[p] = T1{d: 1}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
