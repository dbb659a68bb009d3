// Arithmetic in both precisions, conversions, and a map with floating-point keys.
package main

func main() {
	a := make([]float64, 1000)
	b := make([]float32, 1000)
	m := map[float64]int{}
	s := 0.0
	for r := 0; r < 1500; r++ {
		for i := range a {
			a[i] = float64(i)*1.5 + s*0.001
			b[i] = float32(i) * 0.25
		}
		for i := range a {
			s += a[i]*1e-6 + float64(b[i])*1e-7
		}
		for i := 0; i < 100; i++ {
			m[float64(i)]++
		}
	}
	println(int(s), len(m))
}
