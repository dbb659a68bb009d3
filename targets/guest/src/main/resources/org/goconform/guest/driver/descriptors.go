package driver

import "unsafe"

// gccgo's type descriptors, as far as the driver reads them.
type rtype struct {
	size, ptrdata                  uintptr
	hash                           uint32
	flags, align, fieldAlign, kind uint8
	equal, gcdata, name            uintptr
	uncommon, pointerToThis        uintptr
}

type arrayType struct {
	rtype
	element, slice *rtype
	length         uintptr
}

type structType struct {
	rtype
	fields []struct {
		name, path    *string
		typ           *rtype
		tag           *string
		doubledOffset uintptr
	}
}

type interfaceType struct {
	rtype
	methods []struct{}
}

func hasMethods(t *rtype) bool { return len((*interfaceType)(unsafe.Pointer(t)).methods) != 0 }

type mapType struct {
	rtype
	key, element *rtype
}

const (
	kindFloat32    = 13
	kindFloat64    = 14
	kindComplex64  = 15
	kindComplex128 = 16
	kindArray      = 17
	kindInterface  = 20
	kindString     = 24
	kindMask       = 31
	kindDirect     = 32

	// Equality and hashing may treat the value as plain bytes.
	regularMemory = 8
)

var Subjects [POOL]uintptr

func subject(i int) *rtype { return (*rtype)(unsafe.Pointer(Subjects[i])) }

// operand is the composed type that the host named for this call.
func operand() *rtype { return (*rtype)(unsafe.Pointer(Operands.descriptor)) }

//extern runtime.memhash
func memhash(p unsafe.Pointer, seed, size uintptr) uintptr

//extern runtime.memhash0
func memhash0(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.memhash8
func memhash8(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.memhash16
func memhash16(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.memhash32
func memhash32(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.memhash64
func memhash64(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.memhash128
func memhash128(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.f32hash
func f32hash(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.f64hash
func f64hash(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.c64hash
func c64hash(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.c128hash
func c128hash(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.strhash
func strhash(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.nilinterhash
func nilinterhash(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.interhash
func interhash(p unsafe.Pointer, seed uintptr) uintptr

//extern runtime.memequal
func memequal(p, q unsafe.Pointer, size uintptr) bool

// hashOf makes the calls that the compiler's hash function for the type would make.
func hashOf(t *rtype, p unsafe.Pointer, seed uintptr) uintptr {
	if t.flags&regularMemory != 0 {
		return hashBytes(p, seed, t.size)
	}
	switch t.kind & kindMask {
	case kindFloat32:
		return f32hash(p, seed)
	case kindFloat64:
		return f64hash(p, seed)
	case kindComplex64:
		return c64hash(p, seed)
	case kindComplex128:
		return c128hash(p, seed)
	case kindString:
		return strhash(p, seed)
	case kindInterface:
		if hasMethods(t) {
			return interhash(p, seed)
		}
		return nilinterhash(p, seed)
	case kindArray:
		a := (*arrayType)(unsafe.Pointer(t))
		for i := uintptr(0); i < a.length; i++ {
			seed = hashOf(a.element, add(p, i*a.element.size), seed)
		}
		return seed
	}
	for _, f := range (*structType)(unsafe.Pointer(t)).fields {
		if *f.name != "_" {
			seed = hashOf(f.typ, add(p, f.doubledOffset/2), seed)
		}
	}
	return seed
}

func hashBytes(p unsafe.Pointer, seed, size uintptr) uintptr {
	switch size {
	case 0:
		return memhash0(p, seed)
	case 1:
		return memhash8(p, seed)
	case 2:
		return memhash16(p, seed)
	case 4:
		return memhash32(p, seed)
	case 8:
		return memhash64(p, seed)
	case 16:
		return memhash128(p, seed)
	}
	return memhash(p, seed, size)
}

// equalOf compares in source order, and leaves each part that is not plain bytes to the compiler.
func equalOf(t *rtype, p, q unsafe.Pointer) bool {
	if t.flags&regularMemory != 0 {
		return memequal(p, q, t.size)
	}
	switch t.kind & kindMask {
	case kindFloat32:
		return *(*float32)(p) == *(*float32)(q)
	case kindFloat64:
		return *(*float64)(p) == *(*float64)(q)
	case kindComplex64:
		return *(*complex64)(p) == *(*complex64)(q)
	case kindComplex128:
		return *(*complex128)(p) == *(*complex128)(q)
	case kindString:
		return *(*string)(p) == *(*string)(q)
	case kindInterface:
		if hasMethods(t) {
			return *(*tabled)(p) == *(*tabled)(q)
		}
		return *(*interface{})(p) == *(*interface{})(q)
	case kindArray:
		a := (*arrayType)(unsafe.Pointer(t))
		for i := uintptr(0); i < a.length; i++ {
			if !equalOf(a.element, add(p, i*a.element.size), add(q, i*a.element.size)) {
				return false
			}
		}
		return true
	}
	for _, f := range (*structType)(unsafe.Pointer(t)).fields {
		offset := f.doubledOffset / 2
		if *f.name != "_" && !equalOf(f.typ, add(p, offset), add(q, offset)) {
			return false
		}
	}
	return true
}
