// goconform reproducer, format 1
// rule:    program.mutants
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// release: Go 1.26
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (runtime error: index out of range) with {array, range integer, struct}
// fault:   spurious panic
// problem: panicked: runtime error: index out of range [-1], want no panic
// message: runtime error: index out of range [-1]
// message:
// message: goroutine 1 [running]:
// message: main.main()
// message: conform/conform.go:6
// got:     | (panics)

package main

func main() {
	p := []struct{ c0 int }{{-1}}[0].c0
	for p = range 1 {
		(&[1][1]int{})[p][p] = 0
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
