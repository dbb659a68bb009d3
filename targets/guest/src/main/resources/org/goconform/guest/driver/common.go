// Package driver carries out one operation on data for each call from the host. Operands and results
// are slots, which the host passes by address. Nothing here defers, and no pointer outlives a call.
package driver

import "unsafe"

// The host's memory. None of it has a pointer type, so the only roots are those that the host
// registers, with a bitmap that follows the types in the slots.
var (
	Slots   [2 << 20 / 8]uint64
	Bitmap  [2 << 20 / 4 / 32]uint32
	Statics [512 << 10 / 8]uint64
	Zeros   [64 << 10 / 8]uint64
)

// Operands holds what does not fit in four argument registers.
var Operands struct {
	low, high, max int64
	descriptor     uintptr
	writeBarrier   uintptr // the address of the runtime's flag, which Go cannot name
}

// A sizeless slice shares its header, and so its bounds checks, with a slice of any type.
type sizeless []struct{}

type header struct {
	data             unsafe.Pointer
	length, capacity int
}

type eface struct {
	descriptor *rtype
	data       unsafe.Pointer
}

//extern board_call
func boardCall(number, a, b, c uint32) uint32

// yield has the host run the body of a range loop, and tells whether to go on.
func yield(a, b uint32) bool { return boardCall(0x1000, a, b, 0) != 0 }

//extern runtime.panicmem
func panicmem()

//extern runtime.goPanicSliceConvert
func goPanicSliceConvert(wanted, length int)

//extern runtime.registerGCRoots
func registerGCRoots(list uintptr)

//extern runtime.GC
func gc()

func descriptorOf(value interface{}) uintptr {
	return uintptr(unsafe.Pointer((*eface)(unsafe.Pointer(&value)).descriptor))
}

func add(p unsafe.Pointer, offset uintptr) unsafe.Pointer {
	return unsafe.Pointer(uintptr(p) + offset)
}

func Register(list uintptr) { registerGCRoots(list) }

func Collect() { gc() }

// CheckNil is explicit because a console has no page at address 0 that could trap.
func CheckNil(p *unsafe.Pointer) {
	if *p == nil {
		panicmem()
	}
}

// IsNil serves pointers, slices, maps and interfaces: gccgo tests the first word of each.
func IsNil(p *unsafe.Pointer) bool { return *p == nil }

func Len(s *sizeless) int { return len(*s) }

func Cap(s *sizeless) int { return cap(*s) }

func MapLen(m *map[int32]int32) int { return len(*m) }

// View makes a slice of the whole array at an address.
func View(d *header, array unsafe.Pointer, length int) { *d = header{array, length, length} }

func CheckIndex(length, i int) {
	h := header{unsafe.Pointer(&Zeros), length, length}
	_ = (*(*sizeless)(unsafe.Pointer(&h)))[i]
}

// The wide operations take 64-bit operands that do not fit an int, and so have to panic.

func WideIndex(length int) {
	h := header{unsafe.Pointer(&Zeros), length, length}
	_ = (*(*sizeless)(unsafe.Pointer(&h)))[Operands.low]
}

func WideSlice(d, s *sizeless) { *d = (*s)[Operands.low:Operands.high] }

func WideSlice3(d, s *sizeless) { *d = (*s)[Operands.low:Operands.high:Operands.max] }

func WideSubstring(d, s *string) { *d = (*s)[Operands.low:Operands.high] }

func ToArrayPointer(d *unsafe.Pointer, s *header, length int) {
	if s.length < length {
		goPanicSliceConvert(length, s.length)
	}
	*d = s.data
}
