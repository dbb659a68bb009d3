// goconform reproducer, format 1
// rule:    map.nil.comma-ok
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (fatal error: map value type too large)
// problem: crashed: fatal error: map value type too large - increase MAP_ZERO_VALUE_MAX_SIZE
// message: fatal error: map value type too large - increase MAP_ZERO_VALUE_MAX_SIZE
// message:
// message: Memory: arena=4195512 used=4195472 free=40
// message: at 0x8c0bbda8 (board_call)
// message: at 0x8c0bb38c (exit+0x10)
// message: at 0x8c0bb3ec (arch_exit+0x4)
// message: at 0x8c0a85fc (runtime_throw+0x50)
// message: at 0x8c0a2b96 (runtime.mapaccess1+0x18a)
// message: at 0x8c0bac64 (driver.Get+0x7c)
// got:     | (crashes)

package main

var m map[int][72]int
var sink2 [72]int

func main() {
	sink2 = m[0]
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
