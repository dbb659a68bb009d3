// goconform reproducer, format 1
// rule:    compare.uncomparable-panics
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   missing panic with {compare interface}
// problem: printed "true", want a panic: runtime error: comparing uncomparable type []int
// want:    | (panics)
// got:     | true

package main

var a interface{}

func main() {
	a = interface{}([]int{})
	println(a == a)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
