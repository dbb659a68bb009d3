// Longest common subsequences, in a table.
package main

var d [300][300]int16

func main() {
	s, u := make([]byte, 299), make([]byte, 299)
	x := uint32(1)
	t := 0
	for r := 0; r < 150; r++ {
		for i := range s {
			x = x*1664525 + 1013904223
			s[i], u[i] = byte(x>>30), byte(x>>20)&3
		}
		for i := range s {
			for j := range u {
				if s[i] == u[j] {
					d[i+1][j+1] = d[i][j] + 1
				} else if d[i][j+1] > d[i+1][j] {
					d[i+1][j+1] = d[i][j+1]
				} else {
					d[i+1][j+1] = d[i+1][j]
				}
			}
		}
		t += int(d[299][299])
	}
	println(t)
}
