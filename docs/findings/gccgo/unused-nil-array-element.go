// goconform reproducer, format 1
// rule:    array.nil-pointer-panics
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   missing panic with {array}
// problem: went on, want a panic: runtime error: invalid memory address or nil pointer dereference
// want:    | (panics)

package main

func main() {
	var p *[1]int
	_ = p[0]
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
