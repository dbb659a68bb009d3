// Calls through interfaces and closures, and type switches.
package main

type shape interface{ area() int }
type square struct{ a int }
type box struct{ a, b int }
type dot struct{}

func (s square) area() int { return s.a * s.a }
func (b *box) area() int   { return b.a * b.b }
func (dot) area() int      { return 0 }
func main() {
	var all []shape
	var fs []func(int) int
	for i := 0; i < 100; i++ {
		k := i
		all = append(all, square{i}, &box{i, 2}, dot{})
		fs = append(fs, func(n int) int { return n + k }, func(n int) int { return n ^ k })
	}
	t := 0
	for r := 0; r < 30000; r++ {
		for _, s := range all {
			t += s.area()
			if _, ok := s.(square); ok {
				t++
			}
		}
		for _, f := range fs {
			t = f(t)
		}
	}
	println(t)
}
