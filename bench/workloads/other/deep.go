// Recursion thousands of calls deep.
package main

func ackermann(m, n int) int {
	if m == 0 {
		return n + 1
	}
	if n == 0 {
		return ackermann(m-1, 1)
	}
	return ackermann(m-1, ackermann(m, n-1))
}
func main() {
	t := 0
	for i := 0; i < 20; i++ {
		t += ackermann(3, 7) + ackermann(2, i)
	}
	println(t)
}
