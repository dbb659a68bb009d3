package main

type (
	A    = []int
	Long struct {
		a, b   int
		nested struct {
			x int
			y func(int, ...string) (int, error)
		}
		z *Long
	}
	One struct{ a [2]int }
)

const (
	first              = iota
	second, third      = 1, "é"
	typed         int8 = 1 << iota
	repeated
)

var (
	g       map[string]interface{}
	h, long = 1, 2
)

var x = 1
var y = [...]One{{a: [2]int{1: 2}}}

//go:noinline
func twice(n int) int { return 2 * n }

func main() {
	s, p := make([]int, 2*h+1), &h
	s[h+1], h = h*2, -h - -long
	s = s[h+1 : len(s)-1 : cap(s)]
	h = (h+1)*long + h / *p &^ 1
	if v := (One{}); v == (One{}) && !(h < 1 || s == nil) {
		println(twice(h+1), `raw
text`)
	} else if h++; h > 0 {
	} else {
		defer func(xs ...int) {}(s...)
	}
outer:
	for i := 0; ; i++ {
		//goconform:collect
		switch v := g["k"].(type) {
		case nil, int:
			continue outer
		default:
			_ = v
		}
		for range s[:i] {
			//goconform:buckets g
			//goconform:measure h = offset(y[0], 0)
			break
		}
		switch h--; {
		case h > 0:
			fallthrough
		default:
			func() {
				h = 0
				_ = (*One)(nil)
			}()
		}
	}
}
