// goconform reproducer, format 1
// rule:    program.maps
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   missing panic with {delete, interface key}
// problem: went on, want a panic: runtime error: hash of unhashable type map[int]int
// want:    | (panics)

package main

var g1 map[interface{}]int = map[interface{}]int{}

func main() {
	delete(g1, map[int]int(nil))
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n(panics)\ngot:")
}
