package main

type record struct {
	text string
	n    *int
	pad  [3]int8
}

func panics(f func()) (did bool) {
	defer func() { did = recover() != nil }()
	f()
	return
}

func main() {
	numbers := make(chan int, 3)
	for i := 0; i < 8; i++ {
		numbers <- i
		if len(numbers) == cap(numbers) {
			print(<-numbers, " ")
		}
	}
	close(numbers)
	for n := range numbers {
		print(n, " ")
	}
	n := 9
	n, ok := <-numbers
	println(n, ok, len(numbers), cap(numbers))

	records := make(chan record, 2)
	for i := 0; i < 2; i++ {
		n := i + 40
		records <- record{string(rune('a'+i)) + "x", &n, [3]int8{2: 5}}
	}
	//goconform:collect
	for i := 0; i < 50; i++ {
		junk := -1
		sink = append(sink, record{string(rune('k'+i%9)) + "y", &junk, [3]int8{}})
	}
	first, second := <-records, <-records
	println(first.text, *first.n, second.text, *second.n, second.pad[2])

	var none chan int
	unbuffered, full := make(chan int), make(chan struct{}, 1)
	full <- struct{}{}
	select {
	case <-none:
	case none <- 1:
	case <-unbuffered:
	case unbuffered <- 1:
	case full <- struct{}{}:
	default:
		println("none is ready", len(none), cap(none), cap(unbuffered))
	}
	select {
	case records <- first:
		println("sent", len(records))
	default:
	}
	select {
	case <-unbuffered:
	case r, ok := <-records:
		println(r.text, ok)
	}
	select {
	case <-none:
	case n, ok := <-numbers:
		println(n, ok)
	}
	select {
	case _, ok := <-full:
		println(ok, len(full))
	default:
	}

	var receiving <-chan int = numbers
	seen := map[chan int]int{numbers: 1, nil: 2}
	println(receiving == numbers, numbers == unbuffered, seen[numbers], seen[none], seen[unbuffered])
	_, ok = interface{}(receiving).(chan int)
	println(ok, interface{}(numbers) == interface{}(numbers))

	size, wide := -1, int64(1)<<62
	full <- struct{}{}
	close(full)
	println(panics(func() { numbers <- 1 }), panics(func() { close(numbers) }), panics(func() { close(none) }))
	println(panics(func() { none = make(chan int, size) }), panics(func() { none = make(chan int, wide) }))
	println(panics(func() {
		select {
		case full <- struct{}{}:
		case <-none:
		}
	}))
}

var sink []record
