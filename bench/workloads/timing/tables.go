// The work behind the three tables of chapter 6 of libgodc's book, which does not publish its own
// program. Each line gives a size, and the times of the slow and the fast way in ns.
package main

import _ "unsafe"

//go:linkname nanotime runtime.nanotime
func nanotime() int64

//go:linkname collect runtime.GC
func collect()

type Enemy struct {
	ID   int
	X, Y float32
	HP   int
}

var (
	found int
	text  string
	items []int
)

func report(size int, slow, fast int64, rounds int64) {
	println(size, slow/rounds, fast/rounds)
}

func scan(list []Enemy, id int) int {
	for i := 0; i < len(list); i++ {
		if list[i].ID == id {
			return list[i].HP
		}
	}
	return 0
}

func lookUp(byID map[int]*Enemy, id int) int {
	return byID[id].HP
}

func find(size int) {
	const rounds = 100
	list := make([]Enemy, size)
	byID := make(map[int]*Enemy)
	for i := range list {
		list[i].ID = i
		byID[i] = &list[i]
	}
	wanted := size - 1
	start := nanotime()
	for round := 0; round < rounds; round++ {
		found += scan(list, wanted)
	}
	middle := nanotime()
	for round := 0; round < rounds; round++ {
		found += lookUp(byID, wanted)
	}
	report(size, middle-start, nanotime()-middle, rounds)
}

func build(size int) {
	start := nanotime()
	s := ""
	for i := 0; i < size; i++ {
		s += "x"
	}
	text = s
	middle := nanotime()
	b := make([]byte, 0, size)
	for i := 0; i < size; i++ {
		b = append(b, 'x')
	}
	text = string(b)
	report(size, middle-start, nanotime()-middle, 1)
}

func grow(size int) {
	const rounds = 100
	start := nanotime()
	for round := 0; round < rounds; round++ {
		s := []int{}
		for i := 0; i < size; i++ {
			s = append(s, i)
		}
		items = s
	}
	middle := nanotime()
	for round := 0; round < rounds; round++ {
		s := make([]int, 0, size)
		for i := 0; i < size; i++ {
			s = append(s, i)
		}
		items = s
	}
	report(size, middle-start, nanotime()-middle, rounds)
}

func main() {
	for _, size := range [...]int{100, 500, 1000, 2000} {
		find(size)
	}
	for _, size := range [...]int{50, 200, 500, 1000} {
		collect()
		build(size)
	}
	for _, size := range [...]int{50, 100, 200} {
		collect()
		grow(size)
	}
}
