// goconform reproducer, format 1
// rule:    compare.struct
// tier:    language
// target:  go:1.14
// version: go1.14.14 linux/amd64
// seed:    1
// cause:   rejected (cannot use as value) with {array, struct}
// problem: did not build: cannot use _ as value
// message: cannot use _ as value
// message: # command-line-arguments
// message: ./conform.go:9:7: cannot use _ as value
// got:     | (does not build)

package main

type S struct {
	_  [1]int
	f1 int
}

func main() {
	_ = S{[1]int{0}, 1}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
