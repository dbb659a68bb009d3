// goconform reproducer, format 1
// rule:    program.maps
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (the runtime lacks runtime.memhash)
// problem: crashed: the runtime lacks runtime.memhash
// message: the runtime lacks runtime.memhash
// got:     | (crashes)

package main

var g1 = map[[3]int]int{}

func main() {
	g1[[3]int{}] = 0
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
