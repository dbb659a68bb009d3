package main

import "unsafe"

type pair struct {
	a int32
	b [3]uint16
	c *int32
}

func panics(f func()) (did bool) {
	defer func() { did = recover() != nil }()
	f()
	return
}

func main() {
	f := 1.5
	bits := (*uint64)(unsafe.Pointer(&f))
	*bits |= 1 << 63
	println(*bits>>48, f == -1.5)

	p := &pair{a: 7, b: [3]uint16{1, 2, 3}}
	p.c = (*int32)(unsafe.Pointer(p))
	last := (*uint16)(unsafe.Pointer(uintptr(unsafe.Pointer(p)) + unsafe.Offsetof(p.b) + 4))
	*(*int16)(unsafe.Add(unsafe.Pointer(last), -2)) = -1
	println(*p.c, p.c == &p.a, *last, p.b[1], last == &p.b[2])

	part := unsafe.Slice(&p.b[1], 2)
	part[1] = 9
	longer := append(part, 4)
	longer[0] = 5
	p = nil
	//goconform:collect
	println(len(part), cap(part), *last, part[0], longer[2])

	bytes := []byte("text")
	println(*(*string)(unsafe.Pointer(&bytes)))
	signed := *(*[]int8)(unsafe.Pointer(&bytes))
	signed[0] = -1
	println(bytes[0], len(signed))

	keys := map[unsafe.Pointer]int{unsafe.Pointer(last): 1}
	var boxed interface{} = unsafe.Pointer(&part[1])
	same, ok := boxed.(unsafe.Pointer)
	println(keys[same], ok, keys[nil])

	var none *int32
	length, wide := -1, uint64(1)<<63
	println(unsafe.Slice(none, 0) == nil, unsafe.Slice(last, 0) == nil)
	println(panics(func() { _ = unsafe.Slice(none, 1) }), panics(func() { _ = unsafe.Slice(last, length) }))
	println(panics(func() { _ = unsafe.Slice(last, wide) }))
}
