// goconform reproducer, format 1
// rule:    map.key.unhashable
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   missing panic with {interface key, map read}
// problem: printed "0", want a panic: runtime error: hash of unhashable type []int
// want:    | (panics)
// got:     | 0

package main

var m map[interface{}]int

func main() {
	m = map[interface{}]int{}
	println(m[[]int{}])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
