// Package quote writes strings and runes as Go literals.
package quote

import "internal/host"

func IsPrint(r rune) bool {
	if r < 0x80 {
		return ' ' <= r && r <= '~'
	}
	class := host.Category(r)[0]
	return class != 'C' && class != 'Z'
}

// Hex gives so many hexadecimal digits.
func Hex(n uint64, digits int) string { return host.Digits(n|1<<(4*digits), 16)[1:] }

// isStray tells whether the rune r, decoded at the start of s, stands for a byte that is not UTF-8.
func isStray(r rune, s string) bool { return r == '\uFFFD' && (len(s) < 3 || s[:3] != "\uFFFD") }

func Text(s string, mark rune, onlyASCII bool) string {
	text := string(mark)
	for i, r := range s {
		switch {
		case r == mark || r == '\\':
			text += `\` + string(r)
		case isStray(r, s[i:]):
			text += `\x` + Hex(uint64(s[i]), 2)
		case (r < 0x80 || !onlyASCII) && IsPrint(r):
			text += string(r)
		case '\a' <= r && r <= '\r':
			text += `\` + "abtnvfr"[r-'\a':][:1]
		case r < ' ' || r == 0x7f && host.Release() >= 19:
			text += `\x` + Hex(uint64(r), 2)
		case r <= 0xffff:
			text += `\u` + Hex(uint64(r), 4)
		default:
			text += `\U` + Hex(uint64(r), 8)
		}
	}
	return text + string(mark)
}

func CanBackquote(s string) bool {
	for i, r := range s {
		if r < ' ' && r != '\t' || r == '`' || r == 0x7f || r == '\uFEFF' || isStray(r, s[i:]) {
			return false
		}
	}
	return true
}
