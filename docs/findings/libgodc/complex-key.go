// goconform reproducer, format 1
// rule:    map.key.every-part
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (the runtime lacks runtime.c128hash..f)
// problem: crashed: the runtime lacks runtime.c128hash..f
// message: the runtime lacks runtime.c128hash..f
// message: at 0xbad00300 (runtime.c128hash..f)
// message: at 0x8c0a2df2 (runtime.mapassign+0x56)
// message: at 0x8c0b57b6 (driver.Put28+0x26)
// got:     | (crashes)

package main

var m map[complex128]int

func main() {
	m = map[complex128]int{}
	m[0] = 0
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
