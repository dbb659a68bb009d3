package driver

import "unsafe"

// Repeated for each element type of the menu, with its number for ID and the type for ELEMENT.

func ElementTypeID() uintptr { return descriptorOf((*ELEMENT)(nil)) }

func NewID(d **ELEMENT) { *d = new(ELEMENT) }

func AssignID(d, s *ELEMENT) { *d = *s }

func BoxID(d *interface{}, s *ELEMENT) { *d = *s }

func MakeID(d *[]ELEMENT, length, capacity int) { *d = make([]ELEMENT, length, capacity) }

// The result is no pointer: the host turns it into an offset at once.
func IndexID(s *[]ELEMENT, i int) uintptr { return uintptr(unsafe.Pointer(&(*s)[i])) }

// The high bound is always written, because gccgo 12 misses a panic in s[low:].
func SliceID(d, s *[]ELEMENT, low, high int) { *d = (*s)[low:high] }

func FullSliceID(d, s *[]ELEMENT, low, high int) { *d = (*s)[low:high:int(Operands.max)] }

func AppendID(d, s *[]ELEMENT, v *ELEMENT) { *d = append(*s, *v) }

func AppendAllID(d, s, more *[]ELEMENT) { *d = append(*s, *more...) }

func CopyID(d, s *[]ELEMENT) int { return copy(*d, *s) }
