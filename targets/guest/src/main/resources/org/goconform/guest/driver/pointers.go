package driver

import "unsafe"

// Package unsafe. gccgo 12 has neither String nor the Data functions, so a string is checked as a
// slice of bytes is.

//extern runtime.unsafeslice
func unsafeslice(element *rtype, first unsafe.Pointer, length int)

//extern runtime.unsafeslice64
func unsafeslice64(element *rtype, first unsafe.Pointer, length int64)

func Advance(d, s *unsafe.Pointer, bytes int) { *d = unsafe.Add(*s, bytes) }

// DataOf serves slices and strings.
func DataOf(d, s *unsafe.Pointer) { *d = *s }

func SliceAt(d *header, first *unsafe.Pointer, length int) {
	unsafeslice(operand(), *first, length)
	*d = header{*first, length, length}
}

// WideSliceAt has to panic.
func WideSliceAt(first *unsafe.Pointer) { unsafeslice64(operand(), *first, Operands.low) }

func StringOf(d *string, s *header) { *d = *(*string)(unsafe.Pointer(s)) }
