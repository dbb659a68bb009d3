package driver

import "unsafe"

//extern runtime.concatstrings
func concatstrings(buffer unsafe.Pointer, parts *string, count int) string

func StringLen(s *string) int { return len(*s) }

func ByteAt(s *string, i int) uint32 { return uint32((*s)[i]) }

func Substring(d, s *string, low, high int) { *d = (*s)[low:high] }

func Concat(d, a, b *string) { *d = *a + *b }

// ConcatAll makes the call that the compiler makes for a longer chain of additions.
func ConcatAll(d, parts *string, count int) { *d = concatstrings(nil, parts, count) }

// ConcatLocal drops its result, so the compiler offers the runtime a buffer on the stack.
func ConcatLocal(a, b *string) int {
	s := *a + *b
	return len(s)
}

func CompareStrings(a, b *string) int {
	switch {
	case *a < *b:
		return -1
	case *a > *b:
		return 1
	}
	return 0
}

func FromInteger(d *string) { *d = string(Operands.low) }

func FromBytes(d *string, s *[]byte) { *d = string(*s) }

func FromRunes(d *string, s *[]rune) { *d = string(*s) }

func ToBytes(d *[]byte, s *string) { *d = []byte(*s) }

func ToRunes(d *[]rune, s *string) { *d = []rune(*s) }

func AppendString(d, s *[]byte, more *string) { *d = append(*s, *more...) }

func CopyString(d *[]byte, s *string) int { return copy(*d, *s) }

func RangeString(s *string) {
	for i, r := range *s {
		if !yield(uint32(i), uint32(r)) {
			break
		}
	}
}
