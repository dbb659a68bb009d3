// Backtracking on bit masks.
package main

func q(n, row int, c, a, b uint32) int {
	if row == n {
		return 1
	}
	t := 0
	for f := ^(c | a | b) & (1<<uint(n) - 1); f != 0; f &= f - 1 {
		x := f & -f
		t += q(n, row+1, c|x, (a|x)<<1, (b|x)>>1)
	}
	return t
}
func main() { println(q(13, 0, 0, 0, 0)) }
