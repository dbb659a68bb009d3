package main

type flag bool

func main() {
	c := make(chan int, 2)
	var in <-chan int = c
	var box any
	var ok flag
	for i := 1; i < 4; i++ {
		select {
		case c <- i:
			continue
		default:
			println("full", in == c)
		}
	}
	select {
	case box, ok = <-in:
		println(box.(int), ok)
	}
	<-c
	close(c)
	select {
	case n, sent := <-in:
		if !sent {
			break
		}
		println(n)
	}
	_, ok = <-c
	println(ok)
}
