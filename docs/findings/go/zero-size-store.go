// goconform reproducer, format 1
// rule:    program.generics
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// release: Go 1.26
// checks:  64-bit implementation
// seed:    1
// cause:   missing panic with {zero size}
// fault:   missing panic
// problem: went on, want a panic: runtime error: index out of range [1] with length 1
// passes:  with -gcflags=-N
// fails:   with -gcflags=-l
// want:    | (panics)

package main

func main() {
	for _, row := range []int{1} {
		v := [1][0]int{}
		v[row] = [0]int{}
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
