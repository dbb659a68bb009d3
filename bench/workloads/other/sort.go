// Recursion: quicksort, and Fibonacci numbers.
package main

func quicksort(a []int) {
	if len(a) < 2 {
		return
	}
	p, j := a[len(a)-1], 0
	for i := range a[:len(a)-1] {
		if a[i] < p {
			a[i], a[j] = a[j], a[i]
			j++
		}
	}
	a[j], a[len(a)-1] = p, a[j]
	quicksort(a[:j])
	quicksort(a[j+1:])
}

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func main() {
	a := make([]int, 20000)
	x := uint32(1)
	t := 0
	for r := 0; r < 30; r++ {
		for i := range a {
			x = x*1664525 + 1013904223
			a[i] = int(x>>8) % 100003
		}
		quicksort(a)
		t += a[77]
	}
	println(t, fib(33))
}
