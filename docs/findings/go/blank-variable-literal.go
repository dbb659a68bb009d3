// goconform reproducer, format 1
// rule:    compare.struct
// tier:    language
// target:  go:1.14
// version: go1.14.14 linux/amd64
// seed:    1
// cause:   rejected (cannot use as value) with {struct}
// problem: did not build: cannot use _ as value
// message: cannot use _ as value
// message: # command-line-arguments
// message: ./conform.go:6:14: cannot use _ as value
// got:     | (does not build)

package main

type S struct{ f1 int }

func main() {
	var _ S = S{0}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
