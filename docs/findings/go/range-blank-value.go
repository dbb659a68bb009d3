// goconform reproducer, format 1
// rule:    range.indices-only
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// seed:    1
// cause:   spurious panic (runtime error: invalid memory address or nil) with {array, range array}
// problem: panicked: runtime error: invalid memory address or nil pointer dereference, want no panic
// message: runtime error: invalid memory address or nil pointer dereference
// message: [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x47a790]
// message:
// message: goroutine 1 [running]:
// message: main.main()
// message: ./conform.go:6
// want:    | 0
// got:     | (panics)

package main

func main() {
	var x *[1]int
	n := 0
	for i, _ := range *x {
		n += i
	}
	println(n)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
