// goconform reproducer, format 1
// rule:    program.mixed
// tier:    language
// target:  go:1.24
// version: go1.24.13 linux/amd64
// seed:    1
// cause:   spurious panic (runtime error: index out of range with) with {address, empty array, map read, range pointer}
// problem: panicked: runtime error: index out of range [0] with length 0, want no panic
// message: runtime error: index out of range [0] with length 0
// message:
// message: goroutine 1 [running]:
// message: main.main()
// message: ./conform.go:4
// got:     | (panics)

package main

func main() {
	for range &map[int][][0]int{}[0][0] {
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
