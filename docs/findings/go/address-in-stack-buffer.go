// goconform reproducer, format 1
// rule:    program.mutants
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// release: Go 1.26
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (runtime error: invalid memory address or nil pointer dereference) with {address, append, append nothing, array, call, nil pointer test, range array, range slice, several results}
// fault:   spurious panic
// problem: panicked: runtime error: invalid memory address or nil pointer dereference, want no panic
// message: runtime error: invalid memory address or nil pointer dereference
// message: [signal SIGSEGV: segmentation violation code=0x1 addr=0x1 pc=0x47d180]
// message:
// message: goroutine 1 [running]:
// message: main.main()
// message: conform/conform.go:24
// want:    | false
// want:    | true
// want:    | 0
// want:    | 0
// got:     | false
// got:     | true
// got:     | 0
// got:     | (panics)

package main

var g [2]*int = [2]*int{nil, new(int)}
var g31 **int

//go:noinline
func f33(p int, p17 int, p18 int) (*int, [2]*int, int) {
	var v [][2]*int
	v = append(v, g)
	v = append(v)
	for _, e := range v {
		for _, e30 := range e {
			println(e30 != nil)
		}
	}
	g31 = &v[0][1]
	_ = v
	return nil, [2]*int{}, 0
}

func main() {
	_, _, _ = f33(0, 0, 0)
	println(0)
	println(**g31)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\nfalse\ntrue\n0\n0\ngot:")
}
