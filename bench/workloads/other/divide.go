// Division and remainder of 32-bit integers by variables.
package main

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
func main() {
	t := uint32(0)
	for i := 1; i < 400000; i++ {
		t += uint32(gcd(i*7919, 1000003+i)) + uint32(i*31)/uint32(i%97+1)
	}
	println(t)
}
