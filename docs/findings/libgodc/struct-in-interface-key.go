// goconform reproducer, format 1
// rule:    map.key.dynamic-type
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (read of unmapped address at typehash) with {struct in interface}
// problem: crashed: read of unmapped address 0x00000000 at 0x8c0a10dc (typehash+0x1d0)
// message: read of unmapped address 0x00000000 at 0x8c0a10dc (typehash+0x1d0)
// message: at 0x8c0a10dc (typehash+0x1d0)
// message: at 0x8c0a1b90 (runtime.nilinterhash..f+0x24)
// message: at 0x8c0a2df2 (runtime.mapassign+0x56)
// message: at 0x8c0b57e2 (driver.Put31+0x16)
// message: 8c0a10d0  420d  shld r0,r2
// message: 8c0a10d2  312c  add r2,r1
// message: 8c0a10d4  5211  mov.l @(4,r1),r2
// message: 8c0a10d6  4215  cmp/pl r2
// message: 8c0a10d8  8b06  bf 0x8c0a10e8
// message: 8c0a10da  6712  mov.l @r1,r7
// message: > 8c0a10dc  6070  mov.b @r7,r0
// got:     | (crashes)

package main

var m map[interface{}]int

func main() {
	m = make(map[interface{}]int)
	m[struct{ a, b int }{}] = 0
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
