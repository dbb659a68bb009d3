package main

type node struct {
	pad  int8
	grid [2][2]int16
	name string
	next *node
}

func pair() (int, [2]int) { return 1, [2]int{2, 3} }

func main() {
	a := node{grid: [2][2]int16{1: {3, 4}}, name: "a"}
	b := a
	p := &b.grid[1][0]
	b.grid[1][0]++
	println(a == b, *p)
	b = a
	println(a == b, *p, b.next == nil)
	var boxed any = a
	a.name += "b"
	println(boxed.(node).name, boxed == any(b), boxed != any(a))

	s := []int{1, 2, 3, 4, 5}
	t := s[1:3:4]
	t = append(t, 9)
	u := append(t, 10)
	u[0] = 0
	println(s[1], s[3], s[4], len(t), cap(t), copy(s[1:], s), s[4])
	i := 0
	i, s[i] = 2, 6
	q := (*[2]int)(s[1:])
	q[1] = 8
	clear(s[3:])
	println(s[0], s[2], s[4], len(q), [2]int(s)[1])

	m := map[[2]string][2]int{{"k", ""}: {1, 2}}
	_, m[[2]string{}] = pair()
	v, ok := m[[2]string{"k"}]
	println(len(m), v[1], ok, m[[2]string{}][1])
	clear(m)
	counts := map[float64]int{}
	counts[1]++
	counts[1] *= 5
	println(len(m), counts[1])

	for at, r := range "aé\xe2\x82\xed\xa0\x80\xc0\x80😀" {
		print(at, ":", r, " ")
	}
	bytes := append([]byte("hi"), "!?"...)
	println(string(bytes), copy(bytes, "H"), bytes[0], string([]rune{65, -1}) == "A\uFFFD", len([]rune("aé")), "a" < "ab")
}
