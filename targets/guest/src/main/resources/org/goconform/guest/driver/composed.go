package driver

import "unsafe"

// The operations of element.go for a type that is not on the menu. They make the runtime calls that
// the compiler would, with a descriptor that the host composed, as package reflect does.

//extern runtime.newobject
func newobject(t *rtype) unsafe.Pointer

//extern runtime.makeslice
func makeslice(t *rtype, length, capacity int) unsafe.Pointer

//extern runtime.makeslice64
func makeslice64(t *rtype, length, capacity int64) unsafe.Pointer

//extern runtime.growslice
func growslice(t *rtype, old unsafe.Pointer, length, capacity, needed int) header

//extern runtime.typedmemmove
func typedmemmove(t *rtype, to, from unsafe.Pointer)

//extern runtime.typedslicecopy
func typedslicecopy(t *rtype, to unsafe.Pointer, room int, from unsafe.Pointer, count int) int

//extern memmove
func memmove(to, from unsafe.Pointer, size uintptr) unsafe.Pointer

func assign(t *rtype, d, s unsafe.Pointer) {
	if t.ptrdata != 0 && *(*uint32)(unsafe.Pointer(Operands.writeBarrier)) != 0 {
		typedmemmove(t, d, s)
	} else if t.size != 0 {
		memmove(d, s, t.size)
	}
}

func New(d *unsafe.Pointer) { *d = newobject(operand()) }

func Assign(d, s unsafe.Pointer) { assign(operand(), d, s) }

func Equal(a, b unsafe.Pointer) bool { return equalOf(operand(), a, b) }

func Box(d *eface, s unsafe.Pointer) {
	t := operand()
	if t.kind&kindDirect != 0 {
		*d = eface{t, *(*unsafe.Pointer)(s)}
		return
	}
	*d = eface{t, newobject(t)}
	assign(t, d.data, s)
}

func Make(d *header, length, capacity int) {
	*d = header{makeslice(operand(), length, capacity), length, capacity}
}

func WideMake(d *header) {
	length, capacity := Operands.high, Operands.max
	*d = header{makeslice64(operand(), length, capacity), int(length), int(capacity)}
}

func Index(s *header, i int) uintptr {
	_ = (*(*sizeless)(unsafe.Pointer(s)))[i]
	return uintptr(s.data) + uintptr(i)*operand().size
}

func Slice(d, s *sizeless, low, high int) {
	*d = (*s)[low:high]
	advance(d, low)
}

func FullSlice(d, s *sizeless, low, high int) {
	*d = (*s)[low:high:int(Operands.max)]
	advance(d, low)
}

// A slice without capacity stays where it is, or it would point into the next object.
func advance(s *sizeless, low int) {
	if h := (*header)(unsafe.Pointer(s)); h.capacity != 0 {
		h.data = add(h.data, uintptr(low)*operand().size)
	}
}

func Append(d, s *header, v unsafe.Pointer) {
	t := operand()
	assign(t, extend(t, d, s, 1), v)
}

func AppendAll(d, s, more *header) {
	t := operand()
	tail := extend(t, d, s, more.length)
	move(t, tail, more.length, more)
}

// extend makes d a longer s, and gives the address of the first new element.
func extend(t *rtype, d, s *header, count int) unsafe.Pointer {
	needed := s.length + count
	if uint(needed) > uint(s.capacity) {
		*d = growslice(t, s.data, s.length, s.capacity, needed)
	} else {
		*d = *s
	}
	d.length = needed
	return add(d.data, uintptr(s.length)*t.size)
}

func Copy(d, s *header) int { return move(operand(), d.data, d.length, s) }

func move(t *rtype, to unsafe.Pointer, room int, from *header) int {
	if t.ptrdata != 0 {
		return typedslicecopy(t, to, room, from.data, from.length)
	}
	if from.length < room {
		room = from.length
	}
	memmove(to, from.data, uintptr(room)*t.size)
	return room
}
