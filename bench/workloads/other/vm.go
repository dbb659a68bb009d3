// A bytecode interpreter around one switch.
package main

func main() {
	code := make([]byte, 997)
	x := uint32(7)
	for i := range code {
		x = x*1664525 + 1013904223
		code[i] = byte(x>>24) % 20
	}
	var r [8]uint32
	for n := 0; n < 20000; n++ {
		for pc, op := range code {
			a := &r[pc&7]
			switch op {
			case 0:
				*a++
			case 1:
				*a += r[1]
			case 2:
				*a ^= r[2] << 3
			case 3:
				*a -= r[3]
			case 4:
				*a = *a>>1 | *a<<31
			case 5:
				*a *= 3
			case 6:
				r[0], r[1] = r[1], r[0]
			case 7:
				*a |= 5
			case 8:
				*a &^= r[4]
			case 9:
				*a += uint32(pc)
			case 10:
				*a = ^*a
			case 11:
				r[5] += *a
			case 12:
				r[6] ^= *a
			case 13:
				r[7] -= *a
			case 14:
				*a += 77
			case 15:
				*a <<= 1
			case 16:
				*a += r[7] >> 2
			default:
				*a += uint32(op)
			}
		}
	}
	println(r[0], r[3], r[7])
}
