// goconform reproducer, format 1
// rule:    generic.instances
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   rejected (type not found:) with {generic type, named type}
// fault:   rejected
// problem: did not build: type not found: Box[int]
// message: type not found: Box[int]
// message: conform.go:6:10: type not found: Box[int]
// got:     | (does not build)

package main

type Box[P int] int

func main() {
	_ = new(Box[int])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
