// Package bytes searches and builds slices of bytes.
package bytes

import (
	"io"
	"strings"
)

func Equal(a, b []byte) bool { return string(a) == string(b) }

func Compare(a, b []byte) int { return strings.Compare(string(a), string(b)) }

func Contains(b, subslice []byte) bool { return Index(b, subslice) != -1 }

func Count(s, sep []byte) int { return strings.Count(string(s), string(sep)) }

func HasPrefix(s, prefix []byte) bool { return strings.HasPrefix(string(s), string(prefix)) }

func HasSuffix(s, suffix []byte) bool { return strings.HasSuffix(string(s), string(suffix)) }

func Index(s, sep []byte) int { return strings.Index(string(s), string(sep)) }

func IndexByte(b []byte, c byte) int { return Index(b, []byte{c}) }

func Clone(b []byte) []byte {
	if b == nil {
		return nil
	}
	return append([]byte{}, b...)
}

func Repeat(b []byte, count int) []byte {
	if count < 0 {
		panic("bytes: negative Repeat count")
	}
	return append([]byte{}, strings.Repeat(string(b), count)...)
}

// A Buffer holds the bytes that have been written and not yet read.
type Buffer struct{ unread []byte }

func NewBuffer(buf []byte) *Buffer { return &Buffer{buf} }

func NewBufferString(s string) *Buffer { return &Buffer{[]byte(s)} }

func (b *Buffer) Bytes() []byte { return b.unread }

func (b *Buffer) Len() int { return len(b.unread) }

func (b *Buffer) String() string {
	if b == nil {
		return "<nil>"
	}
	return string(b.unread)
}

func (b *Buffer) Reset() { b.unread = b.unread[:0] }

func (b *Buffer) Truncate(n int) {
	if n < 0 || n > len(b.unread) {
		panic("bytes.Buffer: truncation out of range")
	}
	b.unread = b.unread[:n]
}

func (b *Buffer) WriteString(s string) (int, error) {
	b.unread = append(b.unread, s...)
	return len(s), nil
}

func (b *Buffer) Write(p []byte) (int, error) { return b.WriteString(string(p)) }

func (b *Buffer) WriteRune(r rune) (int, error) { return b.WriteString(string(r)) }

func (b *Buffer) WriteByte(c byte) error {
	b.unread = append(b.unread, c)
	return nil
}

func (b *Buffer) Next(n int) []byte {
	next := b.unread[:min(n, len(b.unread))]
	b.unread = b.unread[len(next):]
	return next
}

func (b *Buffer) Read(p []byte) (int, error) {
	if len(b.unread) == 0 && len(p) > 0 {
		return 0, io.EOF
	}
	return copy(p, b.Next(len(p))), nil
}

func (b *Buffer) ReadByte() (byte, error) {
	var one [1]byte
	_, err := b.Read(one[:])
	return one[0], err
}
