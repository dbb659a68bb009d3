// The rounds of a hash, each of which waits for a rotation in the one before.
package main

var w [16]uint32

func main() {
	var a, b, c, d uint32 = 1, 2, 3, 4
	for i := 0; i < 3000000; i++ {
		w[i&15] = a
		a += (b&c | ^b&d) + w[0] + 0x2265b1f5
		a = (a<<5 | a>>27) + b
		d += (a&b | ^a&c) + w[1] + 0x91b7584a
		d = (d<<6 | d>>26) + a
		c += (d&a | ^d&b) + w[2] + 0xd8f16adf
		c = (c<<7 | c>>25) + d
		b += (c&d | ^c&a) + w[3] + 0xcd613e30
		b = (b<<8 | b>>24) + c
		a += (b&c | ^b&d) + w[4] + 0xc386bbc4
		a = (a<<9 | a>>23) + b
		d += (a&b | ^a&c) + w[5] + 0x1027c4d1
		d = (d<<10 | d>>22) + a
		c += (d&a | ^d&b) + w[6] + 0x414c343c
		c = (c<<11 | c>>21) + d
		b += (c&d | ^c&a) + w[7] + 0x1e2feb89
		b = (b<<12 | b>>20) + c
		a += (b&c | ^b&d) + w[8] + 0x7ed4d57b
		a = (a<<13 | a>>19) + b
		d += (a&b | ^a&c) + w[9] + 0xc2ce6f44
		d = (d<<14 | d>>18) + a
		c += (d&a | ^d&b) + w[10] + 0x7311d8a3
		c = (c<<15 | c>>17) + d
		b += (c&d | ^c&a) + w[11] + 0x78e51061
		b = (b<<16 | b>>16) + c
		a += (b&c | ^b&d) + w[12] + 0xa6cecc1b
		a = (a<<17 | a>>15) + b
		d += (a&b | ^a&c) + w[13] + 0x612e7696
		d = (d<<18 | d>>14) + a
		c += (d&a | ^d&b) + w[14] + 0xc9e9c616
		c = (c<<19 | c>>13) + d
		b += (c&d | ^c&a) + w[15] + 0x35bf992d
		b = (b<<20 | b>>12) + c
	}
	println(a, b, c, d)
}
