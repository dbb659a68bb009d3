package main

func try(f func()) (r string) {
	defer func() {
		switch v := recover().(type) {
		case error:
			r = "error"
		case string:
			r = v
		}
	}()
	f()
	return "ok"
}

func nested() (n int) {
	defer func() { n += 10 }()
	defer func() { println(recover() == "second", recover() == nil) }()
	defer func(s string) { panic(s) }("second")
	defer func() { func() { println(recover() == nil) }() }()
	n = 1
	panic("first")
}

func main() {
	var s []int
	var m map[any]int
	var p *[2]int
	var f func()
	var e any = s
	zero, minus := 0, -1
	println(try(func() { _ = s[zero] }), try(func() { m[1] = 1 }), try(func() { _ = p[zero] }), try(f))
	println(try(func() { _ = 1 / zero }), try(func() { _ = 1 << minus }), try(func() { _ = e.(int) }))
	println(try(func() { _ = e == e }), try(func() { _ = m[e] }), try(func() { _ = make([]int, minus) }))
	println(try(func() { _ = [1]int(s) }), try(func() { _ = [0]int(s) }), try(func() { _ = "a"[1:zero] }))
	println(try(func() { panic("mine") }), try(func() { panic(nil) }), try(func() { _ = s[:zero:1] }))
	println(nested())
	a := []int{1}
	r := try(func() { a[0], a[minus] = 7, 8 })
	println(r, a[0])
}
