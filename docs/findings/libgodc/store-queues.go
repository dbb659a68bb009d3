// goconform reproducer, format 1
// rule:    gc.reuse.starts-zeroed
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (store queue transfer to unmapped address at)
// problem: crashed: store queue transfer (QACR0 = 0) to unmapped address 0x0056d040 at 0x8c0a9006 (gc_update_pointer_field+0x16a)
// message: store queue transfer (QACR0 = 0) to unmapped address 0x0056d040 at 0x8c0a9006 (gc_update_pointer_field+0x16a)
// message: at 0x8c0a9006 (gc_update_pointer_field+0x16a)
// message: at 0x8c0a9164 (gc_scan_gcdata_bitmap+0x94)
// message: at 0x8c0a99d0 (gc_collect.part.0+0xd0)
// message: at 0x8c0a9f24 (gc_alloc+0x94)
// message: at 0x8c0b0e40 (driver.Make2+0x10)
// message: 8c0a8ffa  5615  mov.l @(20,r1),r6
// message: 8c0a8ffc  1265  mov.l r6,@(20,r2)
// message: 8c0a8ffe  5616  mov.l @(24,r1),r6
// message: 8c0a9000  1266  mov.l r6,@(24,r2)
// message: 8c0a9002  5617  mov.l @(28,r1),r6
// message: 8c0a9004  1267  mov.l r6,@(28,r2)
// got:     | (crashes)

package main

var junk []int

func main() {
	for i := 0; i < 124; i++ {
		junk = make([]int, 3750)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
