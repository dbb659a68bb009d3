// goconform reproducer, format 1
// rule:    gc.reuse.bounded-live-data
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   out of memory with {map store}
// problem: ran out of memory: fatal error: out of memory
// message: fatal error: out of memory
// message:
// message: Memory: arena=4195512 used=4195472 free=40
// message: at 0x8c0bbda8 (board_call)
// message: at 0x8c0bb38c (exit+0x10)
// message: at 0x8c0bb3ec (arch_exit+0x4)
// message: at 0x8c0a85fc (runtime_throw+0x50)
// message: at 0x8c0a9f40 (gc_alloc+0xb0)
// message: at 0x8c0a38d2 (runtime.mapassign__fast32+0x1f6)
// message: at 0x8c0b326c (driver.Put9+0x1c)
// got:     | (runs out of memory)

package main

var maps []map[int][32]int

func main() {
	maps = make([]map[int][32]int, 2200)
	for i := range maps {
		maps[i] = map[int][32]int{}
	}
	for i := range maps {
		maps[i][0] = [32]int{}
		maps[i] = nil
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
