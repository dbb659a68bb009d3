// goconform reproducer, format 1
// rule:    cost.small-map-has-no-buckets
// tier:    profile
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (write to unmapped address at) with {large element}
// problem: crashed: write to unmapped address 0x00000000 at 0x8c0bbe72 (__movmem_i4_odd+0x2)
// message: write to unmapped address 0x00000000 at 0x8c0bbe72 (__movmem_i4_odd+0x2)
// message: at 0x8c0bbe72 (__movmem_i4_odd+0x2)
// message: at 0x8c0b54f4 (driver.Put10+0x2c)
// message: 8c0bbe66  600b  neg r0,r0
// message: 8c0bbe68  000b  rts
// message: 8c0bbe6a  0009  nop
// message: 8c0bbe6c  bdb8  bsr 0x8c0bb9e0
// message: 8c0bbe6e  8c0b  .word 0x8c0b
// message: 8c0bbe70  6056  mov.l @r5+,r0
// message: > 8c0bbe72  2402  mov.l r0,@r4
// message: 8c0bbe74  a000  bra 0x8c0bbe78
// message: 8c0bbe76  7404  add #4,r4
// got:     | (crashes)

package main

var m map[int][33]int

func main() {
	m = map[int][33]int{}
	m[0] = [33]int{}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
