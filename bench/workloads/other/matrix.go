// A product of float32 matrices, and float64 iteration.
package main

var a, b, c [64][64]float32

func main() {
	for i := range a {
		for j := range a {
			a[i][j], b[i][j] = float32(i+j)/7, float32(i-j)/3
		}
	}
	for r := 0; r < 40; r++ {
		for i := range a {
			for j := range a {
				var s float32
				for k := range a {
					s += a[i][k] * b[k][j]
				}
				c[i][j] = s
			}
		}
	}
	n := 0
	for p := 0; p < 20000; p++ {
		x, y, u, v := 0.0, 0.0, float64(p%200)/80-2, float64(p/200)/50-1
		for i := 0; i < 200 && x*x+y*y < 4; i++ {
			x, y = x*x-y*y+u, 2*x*y+v
			n++
		}
	}
	println(int(c[5][9]), n)
}
