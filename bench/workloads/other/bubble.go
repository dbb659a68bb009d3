// Bubble sort, whose one branch cannot be predicted.
package main

func main() {
	a := make([]int, 3000)
	x := uint32(1)
	for r := 0; r < 8; r++ {
		for i := range a {
			x = x*1664525 + 1013904223
			a[i] = int(x >> 8)
		}
		for i := range a {
			for j := 1; j < len(a)-i; j++ {
				if a[j] < a[j-1] {
					a[j], a[j-1] = a[j-1], a[j]
				}
			}
		}
	}
	println(a[9])
}
