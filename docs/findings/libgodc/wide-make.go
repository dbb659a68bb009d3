// goconform reproducer, format 1
// rule:    slice.make.bad-size
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   missing panic with {make slice}
// problem: went on, want a panic: runtime error: makeslice: len out of range
// want:    | (panics)

package main

var n1 int64
var sink2 []int

func main() {
	n1 = -4294967295
	sink2 = make([]int, n1)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
