// Package strings searches, cuts and builds strings.
package strings

import (
	"internal/host"
	"io"
	"unicode"
	"unicode/utf8"
)

func Clone(s string) string { return string([]byte(s)) }

func Compare(a, b string) int {
	if a < b {
		return -1
	} else if a > b {
		return 1
	}
	return 0
}

func HasPrefix(s, prefix string) bool { return s[:min(len(s), len(prefix))] == prefix }

func HasSuffix(s, suffix string) bool { return s[max(0, len(s)-len(suffix)):] == suffix }

func Index(s, substr string) int {
	for at := range len(s) - len(substr) + 1 {
		if s[at:at+len(substr)] == substr {
			return at
		}
	}
	return -1
}

func LastIndex(s, substr string) int {
	at := max(-1, len(s)-len(substr))
	for at >= 0 && s[at:at+len(substr)] != substr {
		at--
	}
	return at
}

func IndexByte(s string, c byte) int { return Index(s, string([]byte{c})) }

func LastIndexByte(s string, c byte) int { return LastIndex(s, string([]byte{c})) }

func IndexRune(s string, r rune) int { return IndexFunc(s, func(c rune) bool { return c == r }) }

func IndexAny(s, chars string) int { return IndexFunc(s, among(chars)) }

func among(chars string) func(rune) bool {
	return func(r rune) bool { return ContainsRune(chars, r) }
}

func IndexFunc(s string, f func(rune) bool) int {
	for at, r := range s {
		if f(r) {
			return at
		}
	}
	return -1
}

func Contains(s, substr string) bool { return Index(s, substr) != -1 }

func ContainsRune(s string, r rune) bool { return IndexRune(s, r) != -1 }

func ContainsAny(s, chars string) bool { return IndexAny(s, chars) != -1 }

func ContainsFunc(s string, f func(rune) bool) bool { return IndexFunc(s, f) != -1 }

func Count(s, substr string) (n int) {
	if substr == "" {
		return utf8.RuneCountInString(s) + 1
	}
	for found := true; found; n++ {
		_, s, found = Cut(s, substr)
	}
	return n - 1
}

func Cut(s, sep string) (before, after string, found bool) {
	at := Index(s, sep)
	if at == -1 {
		return s, "", false
	}
	return s[:at], s[at+len(sep):], true
}

func CutPrefix(s, prefix string) (string, bool) { return TrimPrefix(s, prefix), HasPrefix(s, prefix) }

func CutSuffix(s, suffix string) (string, bool) { return TrimSuffix(s, suffix), HasSuffix(s, suffix) }

func TrimPrefix(s, prefix string) string {
	if !HasPrefix(s, prefix) {
		return s
	}
	return s[len(prefix):]
}

func TrimSuffix(s, suffix string) string {
	if !HasSuffix(s, suffix) {
		return s
	}
	return s[:len(s)-len(suffix)]
}

func TrimLeftFunc(s string, f func(rune) bool) string {
	for at, r := range s {
		if !f(r) {
			return s[at:]
		}
	}
	return ""
}

func TrimRightFunc(s string, f func(rune) bool) string {
	for s != "" {
		r, size := utf8.DecodeLastRuneInString(s)
		if !f(r) {
			break
		}
		s = s[:len(s)-size]
	}
	return s
}

func TrimFunc(s string, f func(rune) bool) string { return TrimRightFunc(TrimLeftFunc(s, f), f) }

func Trim(s, cutset string) string { return TrimFunc(s, among(cutset)) }

func TrimLeft(s, cutset string) string { return TrimLeftFunc(s, among(cutset)) }

func TrimRight(s, cutset string) string { return TrimRightFunc(s, among(cutset)) }

func TrimSpace(s string) string { return TrimFunc(s, unicode.IsSpace) }

func Split(s, sep string) []string { return SplitN(s, sep, -1) }

func SplitN(s, sep string, n int) []string {
	if n == 0 {
		return nil
	}
	if sep == "" && host.Release() < 22 && !utf8.ValidString(s) {
		host.Refuse("splitting a string that is not UTF-8 into runes before Go 1.22")
	}
	parts := []string{}
	if s == "" && sep == "" {
		return parts
	}
	for len(parts) != n-1 {
		at := Index(s, sep)
		if sep == "" {
			_, at = utf8.DecodeRuneInString(s)
		}
		if at == -1 || at == len(s) {
			break
		}
		parts, s = append(parts, s[:at]), s[at+len(sep):]
	}
	return append(parts, s)
}

func Fields(s string) []string { return FieldsFunc(s, unicode.IsSpace) }

func FieldsFunc(s string, f func(rune) bool) []string {
	fields, start := []string{}, -1
	for at, r := range s {
		if apart := f(r); apart && start != -1 {
			fields, start = append(fields, s[start:at]), -1
		} else if !apart && start == -1 {
			start = at
		}
	}
	if start != -1 {
		fields = append(fields, s[start:])
	}
	return fields
}

func Join(elems []string, sep string) string {
	switch len(elems) {
	case 0:
		return ""
	case 1:
		return elems[0]
	}
	return Join(elems[:len(elems)/2], sep) + sep + Join(elems[len(elems)/2:], sep)
}

func Repeat(s string, count int) string {
	if count < 0 {
		panic("strings: negative Repeat count")
	}
	if count == 0 || s == "" {
		return ""
	}
	if len(s) > int(^uint(0)>>1)/count {
		host.Refuse("strings.Repeat with a length that overflows")
	}
	half := Repeat(s, count/2)
	return half + half + s[:count%2*len(s)]
}

func ReplaceAll(s, old, new string) string { return Replace(s, old, new, -1) }

func Replace(s, old, new string, n int) string {
	if n < 0 || n > len(s) {
		n = len(s) + 1
	}
	if old != "" {
		return Join(SplitN(s, old, n+1), new)
	} else if n == 0 {
		return s
	}
	text := new + Join(SplitN(s, "", n), new)
	if s != "" && n > utf8.RuneCountInString(s) {
		text += new
	}
	return text
}

func Map(mapping func(rune) rune, s string) (mapped string) {
	if host.Release() < 12 && !utf8.ValidString(s) {
		host.Refuse("mapping a string that is not UTF-8 before Go 1.12")
	}
	for _, r := range s {
		if r = mapping(r); r >= 0 {
			mapped += string(r)
		}
	}
	return mapped
}

func ToUpper(s string) string { return Map(unicode.ToUpper, s) }

func ToLower(s string) string { return Map(unicode.ToLower, s) }

func EqualFold(s, t string) bool { return Map(folded, s) == Map(folded, t) }

func folded(r rune) rune {
	// Unicode does not fold the Turkish I with a dot and i without one.
	if r == '\u0130' || r == '\u0131' {
		return r
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

type Builder struct {
	self  *Builder
	bytes []byte
}

func (b *Builder) claim() {
	if b.self != nil && b.self != b {
		panic("strings: illegal use of non-zero Builder copied by value")
	}
	b.self = b
}

func (b *Builder) String() string { return string(b.bytes) }

func (b *Builder) Len() int { return len(b.bytes) }

func (b *Builder) Reset() { *b = Builder{} }

func (b *Builder) Grow(n int) {
	if b.claim(); n < 0 {
		panic("strings.Builder.Grow: negative count")
	}
}

func (b *Builder) WriteString(s string) (int, error) {
	b.claim()
	b.bytes = append(b.bytes, s...)
	return len(s), nil
}

func (b *Builder) Write(p []byte) (int, error) { return b.WriteString(string(p)) }

func (b *Builder) WriteRune(r rune) (int, error) { return b.WriteString(string(r)) }

func (b *Builder) WriteByte(c byte) error {
	b.claim()
	b.bytes = append(b.bytes, c)
	return nil
}

type Reader struct{ rest string }

func NewReader(s string) *Reader { return &Reader{s} }

func (r *Reader) Len() int { return len(r.rest) }

func (r *Reader) Read(b []byte) (int, error) {
	if r.rest == "" {
		return 0, io.EOF
	}
	n := copy(b, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

func (r *Reader) ReadByte() (byte, error) {
	var one [1]byte
	_, err := r.Read(one[:])
	return one[0], err
}
