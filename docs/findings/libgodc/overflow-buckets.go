// goconform reproducer, format 1
// rule:    gc.map.entries
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (read of unmapped address at evacuate) with {collection, map store}
// problem: crashed: read of unmapped address 0x00000003 at 0x8c0a21f8 (evacuate+0xa0)
// message: read of unmapped address 0x00000003 at 0x8c0a21f8 (evacuate+0xa0)
// message: at 0x8c0a21f8 (evacuate+0xa0)
// message: at 0x8c0a375e (runtime.mapassign__fast32+0x82)
// message: at 0x8c0b308e (driver.Put1+0xe)
// message: 8c0a21ec  7040  add #64,r0
// message: 8c0a21ee  5003  mov.l @(12,r0),r0
// message: 8c0a21f0  30d0  cmp/eq r13,r0
// message: 8c0a21f2  8b01  bf 0x8c0a21f8
// message: 8c0a21f4  a0c8  bra 0x8c0a2388
// message: 8c0a21f6  51ed  mov.l @(52,r14),r1
// message: > 8c0a21f8  61d0  mov.b @r13,r1
// message: 8c0a21fa  66d3  mov r13,r6
// got:     | (crashes)

package main

var m map[int]int

func main() {
	m = map[int]int{}
	for i := 1; i <= 13; i++ {
		m[i] = 0
	}
	//goconform:collect
	//goconform:collect
	m[0] = 0
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
