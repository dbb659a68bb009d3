// goconform reproducer, format 1
// rule:    slice.expr.bounds
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   missing panic with {slice[i:]}
// problem: went on, want a panic: runtime error: slice bounds out of range [1:0]
// want:    | (panics)

package main

func main() {
	_ = make([]int, 0, 1)[1:]
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
