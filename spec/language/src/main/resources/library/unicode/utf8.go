// Package utf8 encodes and decodes runes, by means of the language's own conversions and ranges.
package utf8

const (
	RuneError = '\uFFFD'
	RuneSelf  = 0x80
	MaxRune   = '\U0010FFFF'
	UTFMax    = 4
)

func ValidRune(r rune) bool { return r == RuneError || string(r) != string(RuneError) }

func RuneLen(r rune) int {
	if !ValidRune(r) {
		return -1
	}
	return len(string(r))
}

func RuneStart(b byte) bool { return b < 0x80 || b >= 0xc0 }

func AppendRune(p []byte, r rune) []byte { return append(p, string(r)...) }

func EncodeRune(p []byte, r rune) int {
	text := string(r)
	_ = p[len(text)-1]
	return copy(p, text)
}

func DecodeRuneInString(s string) (r rune, size int) {
	r = RuneError
	for i, next := range s {
		if i > 0 {
			return r, i
		}
		r = next
	}
	return r, len(s)
}

func DecodeRune(p []byte) (rune, int) { return DecodeRuneInString(string(p[:min(len(p), UTFMax)])) }

func DecodeLastRuneInString(s string) (r rune, size int) {
	r = RuneError
	tail := s[max(0, len(s)-UTFMax):]
	for i, next := range tail {
		r, size = next, len(tail)-i
	}
	return r, size
}

func DecodeLastRune(p []byte) (rune, int) {
	return DecodeLastRuneInString(string(p[max(0, len(p)-UTFMax):]))
}

func RuneCountInString(s string) (n int) {
	for range s {
		n++
	}
	return n
}

func RuneCount(p []byte) int { return RuneCountInString(string(p)) }

func ValidString(s string) bool {
	size := 0
	for _, r := range s {
		size += len(string(r))
	}
	// A stray byte counts as the three of RuneError.
	return size == len(s)
}

func Valid(p []byte) bool { return ValidString(string(p)) }
