// goconform reproducer, format 1
// rule:    slices.clears-tail
// tier:    language
// target:  go:1.22
// version: go1.22.12 linux/amd64
// release: Go 1.22
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {variadic call}
// fault:   wrong output
// problem: printed "2", want "0"
// want:    | 0
// want:    | 0
// got:     | 0
// got:     | 2

package main

import "slices"

func main() {
	s := []int{0, 2}
	_ = slices.Replace(s, 0, 2)
	for i := 0; i < len(s); i++ {
		println(s[i])
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\n0\ngot:")
}
