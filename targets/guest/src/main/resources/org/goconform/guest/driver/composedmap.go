package driver

import "unsafe"

// The operations of map.go for a map type that is not on the menu, and those that need no more of
// any map type than its descriptor.

type pointer = unsafe.Pointer

//extern runtime.makemap
func makemap(t *mapType, hint int, h pointer) pointer

//extern runtime.makemap64
func makemap64(t *mapType, hint int64, h pointer) pointer

//extern runtime.mapclear
func mapclear(t *mapType, m pointer)

//extern runtime.mapaccess1
func access1(t *mapType, m, k pointer) pointer

//extern runtime.mapaccess1__fat
func access1Fat(t *mapType, m, k, zero pointer) pointer

//extern runtime.mapaccess1__fast32
func access1Fast32(t *mapType, m pointer, k uint32) pointer

//extern runtime.mapaccess1__fast64
func access1Fast64(t *mapType, m pointer, k uint64) pointer

//extern runtime.mapaccess1__faststr
func access1FastString(t *mapType, m pointer, k string) pointer

//extern runtime.mapaccess2
func access2(t *mapType, m, k pointer) (pointer, bool)

//extern runtime.mapaccess2__fat
func access2Fat(t *mapType, m, k, zero pointer) (pointer, bool)

//extern runtime.mapaccess2__fast32
func access2Fast32(t *mapType, m pointer, k uint32) (pointer, bool)

//extern runtime.mapaccess2__fast64
func access2Fast64(t *mapType, m pointer, k uint64) (pointer, bool)

//extern runtime.mapaccess2__faststr
func access2FastString(t *mapType, m pointer, k string) (pointer, bool)

//extern runtime.mapassign
func mapassign(t *mapType, m, k pointer) pointer

//extern runtime.mapassign__fast32
func mapassignFast32(t *mapType, m pointer, k uint32) pointer

//extern runtime.mapassign__fast32ptr
func mapassignFastPointer(t *mapType, m, k pointer) pointer

//extern runtime.mapassign__fast64
func mapassignFast64(t *mapType, m pointer, k uint64) pointer

//extern runtime.mapassign__faststr
func mapassignFastString(t *mapType, m pointer, k string) pointer

//extern runtime.mapdelete
func mapdelete(t *mapType, m, k pointer)

//extern runtime.mapdelete__fast32
func mapdeleteFast32(t *mapType, m pointer, k uint32)

//extern runtime.mapdelete__fast64
func mapdeleteFast64(t *mapType, m pointer, k uint64)

//extern runtime.mapdelete__faststr
func mapdeleteFastString(t *mapType, m pointer, k string)

type iterator struct {
	key, element pointer
	state        [14]pointer
}

//go:noescape
//extern runtime.mapiterinit
func mapiterinit(t *mapType, m pointer, it *iterator)

//go:noescape
//extern runtime.mapiternext
func mapiternext(it *iterator)

// The families of entry points that gccgo chooses among.
const (
	slow = iota
	fat
	fast32
	fast64
	fastString
)

func mapOperand() (*mapType, int) {
	t := (*mapType)(pointer(operand()))
	regular := t.key.flags&regularMemory != 0
	switch {
	case t.element.size > 1024:
		return t, fat
	case t.element.size > 128:
		return t, slow
	case t.key.kind&kindMask == kindString:
		return t, fastString
	case regular && t.key.size == 4:
		return t, fast32
	case regular && t.key.size == 8 && t.key.ptrdata == 0:
		return t, fast64
	}
	return t, slow
}

func MakeSmallMap(d *map[int32]int32) { *d = make(map[int32]int32) }

func MakeMap(d *pointer, hint int) { *d = makemap((*mapType)(pointer(operand())), hint, nil) }

func WideMakeMap(d *pointer) { *d = makemap64((*mapType)(pointer(operand())), Operands.low, nil) }

func Clear(m *pointer) { mapclear((*mapType)(pointer(operand())), *m) }

func Get(m *pointer, k, v pointer) {
	var found pointer
	t, family := mapOperand()
	switch family {
	case fat:
		found = access1Fat(t, *m, k, pointer(&Zeros))
	case fast32:
		found = access1Fast32(t, *m, *(*uint32)(k))
	case fast64:
		found = access1Fast64(t, *m, *(*uint64)(k))
	case fastString:
		found = access1FastString(t, *m, *(*string)(k))
	default:
		found = access1(t, *m, k)
	}
	assign(t.element, v, found)
}

func Lookup(m *pointer, k, v pointer) (ok bool) {
	var found pointer
	t, family := mapOperand()
	switch family {
	case fat:
		found, ok = access2Fat(t, *m, k, pointer(&Zeros))
	case fast32:
		found, ok = access2Fast32(t, *m, *(*uint32)(k))
	case fast64:
		found, ok = access2Fast64(t, *m, *(*uint64)(k))
	case fastString:
		found, ok = access2FastString(t, *m, *(*string)(k))
	default:
		found, ok = access2(t, *m, k)
	}
	assign(t.element, v, found)
	return ok
}

func Put(m *pointer, k, v pointer) {
	var place pointer
	t, family := mapOperand()
	switch {
	case family == fast32 && t.key.ptrdata != 0:
		place = mapassignFastPointer(t, *m, *(*pointer)(k))
	case family == fast32:
		place = mapassignFast32(t, *m, *(*uint32)(k))
	case family == fast64:
		place = mapassignFast64(t, *m, *(*uint64)(k))
	case family == fastString:
		place = mapassignFastString(t, *m, *(*string)(k))
	default:
		place = mapassign(t, *m, k)
	}
	assign(t.element, place, v)
}

func Delete(m *pointer, k pointer) {
	switch t, family := mapOperand(); family {
	case fast32:
		mapdeleteFast32(t, *m, *(*uint32)(k))
	case fast64:
		mapdeleteFast64(t, *m, *(*uint64)(k))
	case fastString:
		mapdeleteFastString(t, *m, *(*string)(k))
	default:
		mapdelete(t, *m, k)
	}
}

func Range(m *pointer, k, v pointer) {
	var it iterator
	t, _ := mapOperand()
	for mapiterinit(t, *m, &it); it.key != nil; mapiternext(&it) {
		assign(t.key, k, it.key)
		assign(t.element, v, it.element)
		if !yield(0, 0) {
			break
		}
	}
}
