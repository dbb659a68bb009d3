// goconform reproducer, format 1
// rule:    program.strings
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   rejected (invalid operation: mismatched types and) with {named type, tuple assignment}
// problem: did not build: invalid operation: mismatched types int and main.T1
// message: invalid operation: mismatched types int and main.T1
// message: conform.go:9:2: invalid operation: mismatched types int and main.T1
// got:     | (does not build)

package main

type T1 int

func main() {
	v2 := T1(0)
	v4, v2 := v2, 0
	_ = v4
	v2 += T1(0)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
