// goconform reproducer, format 1
// rule:    program.control-flow
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   rejected (duplicate key in map literal) with {interface, interface key, map store, named type}
// problem: did not build: duplicate key %!s(int=0) in map literal
// message: duplicate key %!s(int=0) in map literal
// message: conform.go:6:36: duplicate key %!s(int=0) in map literal
// got:     | (does not build)

package main

type T2 int

func main() {
	_ = map[interface{}]int{T2(0): 0, 0: 0}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
