package main

import "unsafe"

type list[T any] struct {
	head T
	tail *list[T]
}

func (l *list[U]) push(v U) *list[U] { return &list[U]{v, l} }

func (l *list[_]) size() int {
	if l == nil {
		return 0
	}
	return 1 + l.tail.size()
}

func local[T any]() any {
	type own struct{}
	return own{}
}

func tenth[T ~float32 | ~float64]() float64 { return float64(T(0.1)) }

func size[T any](v T) uintptr { return unsafe.Sizeof([3]T{v}) }

func sizes[S interface{ size() int }](s S) func() int { return s.size }

func main() {
	var l *list[string]
	l = l.push("a").push("b")
	println(l.head, sizes(l)(), sizes[interface{ size() int }](l.tail)())
	println(local[int]() == local[int](), local[int]() == local[uint]())
	println(tenth[float32]() == tenth[float64](), size(int16(0)), size(true))
}
