// goconform reproducer, format 1
// rule:    program.slice-to-array
// tier:    language
// target:  gccgo
// version: gccgo (Debian 12.2.0-14+deb12u1) 12.2.0
// seed:    1
// cause:   missing panic with {slice to pointer, slice[i:j]}
// problem: went on, want a panic: runtime error: slice bounds out of range [-1:0]
// want:    | (panics)

package main

var minus1 = -1

func main() {
	v1 := make([]int, 0)
	_ = (*[0]int)(v1[minus1:0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
