// goconform reproducer, format 1
// rule:    program.methods
// tier:    language
// target:  go:1.18
// version: go1.18.5 linux/amd64
// release: Go 1.18
// checks:  64-bit implementation
// seed:    183700
// cause:   wrong output with {range into old variables, range slice}
// fault:   wrong output
// problem: printed nothing more, want "0"
// passes:  with -gcflags=-l
// fails:   with -gcflags=-N
// want:    | 0

package main

func main() {
	v := func() *int { return nil }
	for _, v = range []func() *int{func() *int {
		println(0)
		return nil
	}} {
	}
	_ = v()
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n0\ngot:")
}
