package main

type Catcher interface{ Catch() }

type Inner struct{ a, b int }

func (Inner) Catch() { println(recover() != nil) }

type Outer struct {
	n int
	Inner
}

func try(f func()) {
	defer func() { println("left", recover() != nil) }()
	defer f()
	panic(1)
}

func through(c Catcher) {
	defer func() { println("left", recover() != nil) }()
	defer c.Catch()
	panic(1)
}

func main() {
	var c Catcher = &Outer{}
	through(Inner{})
	through(c)
	try(Inner{}.Catch)
	try(c.Catch)
	try(func() { c.Catch() })
}
