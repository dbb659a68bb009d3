// goconform reproducer, format 1
// rule:    program.lost-panics
// tier:    language
// target:  go:1.24
// version: go1.24.13 linux/amd64
// release: Go 1.24
// checks:  64-bit implementation
// seed:    183700
// cause:   wrong output with {address, defer, recover, rem, tuple into an element}
// fault:   wrong output
// problem: printed "0", want "1"
// fails:   with -gcflags=-N
// fails:   with -gcflags=-l
// want:    | 1
// got:     | 0

package main

func recovered() { recover() }

func main() {
	x := 1
	x1 := &x
	g := &x1
	var p int
	v := 0
	_ = v
	func() {
		defer recovered()
		*g, v = new(int), 0%p
	}()
	println(**g)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n1\ngot:")
}
