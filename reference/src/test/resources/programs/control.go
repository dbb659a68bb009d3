package main

func kind(x any) string {
	switch v := x.(type) {
	case nil:
		return "nil"
	case int, uint:
		return "integer"
	case string:
		return v
	case error:
		return "error"
	}
	return "other"
}

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func main() {
outer:
	for i := 0; ; i++ {
		for j := range 4 {
			switch {
			case j == 1:
				continue
			case j == 2 && i < 1:
				continue outer
			case j == 3:
				break outer
			case i == 0:
				fallthrough
			default:
				println(i, j)
				break
			}
		}
	}
	var fs []func() int
	var ps []*int
	for i := 0; i < 2; i++ {
		fs = append(fs, func() int { return i })
	}
	for i := 0; i < 2; i++ {
		ps = append(ps, &i)
	}
	for _, v := range [2]int{7, 8} {
		fs = append(fs, func() int { return v })
	}
	println(fs[0](), fs[1](), fs[2](), fs[3](), *ps[0], *ps[1])
	println(kind(nil), kind(1), kind("text"), kind(1.5), fib(10))
	t := false
	println(t && fib(1) == 1, t || fib(1) == 1, !t)
	print("a", 1, "\n")
}
