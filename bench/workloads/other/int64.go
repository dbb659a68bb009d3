// 64-bit multiplication, shifts and division.
package main

func main() {
	x, t := uint64(88172645463325252), uint64(0)
	for i := 0; i < 1500000; i++ {
		x ^= x << 13
		x ^= x >> 7
		x ^= x << uint(i&15+1)
		t += x * 2685821657736338717 % uint64(i+3)
	}
	println(t)
}
