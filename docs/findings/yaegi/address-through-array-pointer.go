// goconform reproducer, format 1
// rule:    array.nil-pointer-panics
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   rejected (invalid operation: cannot take address of) with {address, array}
// problem: did not build: invalid operation: cannot take address of int [kind: indexExpr]
// message: invalid operation: cannot take address of int [kind: indexExpr]
// message: conform.go:5:6: invalid operation: cannot take address of int [kind: indexExpr]
// want:    | (panics)
// got:     | (does not build)

package main

func main() {
	var p *[1]int
	_ = &p[0]
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
