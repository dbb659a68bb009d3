// goconform reproducer, format 1
// rule:    program.methods
// tier:    language
// target:  go:1.26.3
// version: go1.26.3 linux/amd64
// release: Go 1.26
// checks:  64-bit implementation
// seed:    1
// cause:   wrong output with {defer, interface, recover, result, struct}
// fault:   wrong output
// problem: printed "1", want "0"
// want:    | 0
// got:     | 1

package main

type T2 struct {
	a *int
	b **int
	c int
	d **int
	e func(int)
}

func recovered() { recover() }

func f50() (r T2) {
	defer recovered()
	v := (**int)(nil)
	return T2{e: func(p int) {}, a: *v, b: v, c: 1, d: nil}
}

func main() {
	println(f50().c)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
