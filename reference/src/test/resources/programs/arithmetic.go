package main

func main() {
	var i8 int8 = 127
	var u8 uint8 = 3
	var u64 uint64 = 1<<64 - 1
	var i64 int64 = -1 << 63
	i8++
	u8 -= 5
	println(i8, u8, u64, u64/3, u64%10, u64 > 1, i64/-1, -i64)
	n, m, big := -7, 2, uint(70)
	println(n/m, n%m, n>>1, n>>big, u64>>big, u64>>uint(m), i8<<1, n&^m, n|m, n^m, n&m, ^n, n*m)
	println(int8(u64), uint16(n), int64(u8), uint32(i64>>32))
	f, g, zero := 2.75, float32(0.1), 0.0
	nan := zero / zero
	println(int(f), int(-f), uint64(f*0x1p62), float64(u64), float32(n), float64(g), g+g, f-1, f/2)
	println(nan == nan, nan < f, nan >= f, f <= f, f > zero, zero == -zero, 1/zero, -1/zero, nan, -zero)
	println(1e21, 100000.0, 1e6, 0.0001, 0.00001, min(f, nan), max(zero, -zero), min(n, m, 0), max("a", "b"))
	z := complex(f, -1)
	println(z+z, z-1i, z*z, z/2, -z, real(z), imag(z), z == z, complex64(z))
}
