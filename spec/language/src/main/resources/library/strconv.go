// Package strconv converts between numbers and their text.
package strconv

import (
	"errors"
	"internal/host"
	"internal/quote"
)

const IntSize = 32 << (^uint(0) >> 63)

var (
	ErrRange  = errors.New("value out of range")
	ErrSyntax = errors.New("invalid syntax")
)

type NumError struct {
	Func, Num string
	Err       error
}

func (e *NumError) Error() string {
	return "strconv." + e.Func + ": parsing " + Quote(e.Num) + ": " + e.Err.Error()
}

func (e *NumError) Unwrap() error {
	if host.Release() < 14 {
		return nil
	}
	return e.Err
}

// failure names the call that met err, if any did.
func failure(function, text string, err error) error {
	if err == nil {
		return nil
	}
	return &NumError{function, text, err}
}

func Itoa(i int) string { return FormatInt(int64(i), 10) }

func FormatInt(i int64, base int) string {
	if i < 0 {
		return "-" + FormatUint(-uint64(i), base)
	}
	return FormatUint(uint64(i), base)
}

func FormatUint(i uint64, base int) string {
	if base < 2 || base > 36 {
		host.Refuse("a base outside 2 to 36")
	}
	return host.Digits(i, base)
}

func FormatBool(b bool) string {
	if b {
		return "true"
	}
	return "false"
}

func FormatFloat(f float64, fmt byte, prec, bitSize int) string {
	if bitSize != 32 && bitSize != 64 {
		host.Refuse("a float of other than 32 or 64 bits")
	}
	return host.FloatText(f, fmt, prec, bitSize, false)
}

func Quote(s string) string { return quote.Text(s, '"', false) }

func QuoteToASCII(s string) string { return quote.Text(s, '"', true) }

func QuoteRune(r rune) string { return quote.Text(string(r), '\'', false) }

func IsPrint(r rune) bool { return quote.IsPrint(r) }

func AppendInt(dst []byte, i int64, base int) []byte { return append(dst, FormatInt(i, base)...) }

func AppendUint(dst []byte, i uint64, base int) []byte { return append(dst, FormatUint(i, base)...) }

func AppendBool(dst []byte, b bool) []byte { return append(dst, FormatBool(b)...) }

func AppendFloat(dst []byte, f float64, fmt byte, prec, bitSize int) []byte {
	return append(dst, FormatFloat(f, fmt, prec, bitSize)...)
}

func ParseBool(str string) (bool, error) {
	switch str {
	case "1", "t", "T", "TRUE", "true", "True":
		return true, nil
	case "0", "f", "F", "FALSE", "false", "False":
		return false, nil
	}
	return false, failure("ParseBool", str, ErrSyntax)
}

func Atoi(s string) (int, error) {
	n, err := signed(s, 10, 0)
	return int(n), failure("Atoi", s, err)
}

func ParseInt(s string, base, bitSize int) (int64, error) {
	n, err := signed(s, base, bitSize)
	return n, failure("ParseInt", s, err)
}

func ParseUint(s string, base, bitSize int) (uint64, error) {
	n, err := unsigned(s, base, largest(bitSize))
	return n, failure("ParseUint", s, err)
}

func largest(bits int) uint64 {
	if bits == 0 {
		bits = IntSize
	} else if bits < 8 || bits > 64 {
		host.Refuse("an integer of fewer than 8 or more than 64 bits")
	}
	return 1<<bits - 1
}

func withoutSign(s string) (rest string, negative bool) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[1:], s[0] == '-'
	}
	return s, false
}

func signed(s string, base, bits int) (int64, error) {
	digits, negative := withoutSign(s)
	size, err := unsigned(digits, base, largest(bits))
	most := largest(bits) / 2
	if negative {
		most++
	}
	if size > most {
		size, err = most, ErrRange
	}
	if negative {
		size = -size
	}
	return int64(size), err
}

func unsigned(s string, base int, most uint64) (n uint64, err error) {
	if base == 0 {
		s, base = withoutPrefix(s)
	} else if base < 2 || base > 36 {
		host.Refuse("a base outside 2 to 36")
	}
	if s == "" {
		return 0, ErrSyntax
	}
	for i := range len(s) {
		digit := uint64(base)
		if c := s[i]; isDigit(c) {
			digit = uint64(c - '0')
		} else if c |= ' '; 'a' <= c && c <= 'z' {
			digit = uint64(c-'a') + 10
		}
		if digit >= uint64(base) {
			return 0, ErrSyntax
		}
		if n > (most-digit)/uint64(base) {
			return most, ErrRange
		}
		n = n*uint64(base) + digit
	}
	return n, nil
}

func withoutPrefix(s string) (digits string, base int) {
	refuseUnderscores(s)
	if len(s) < 2 || s[0] != '0' {
		return s, 10
	}
	switch letter := s[1] | ' '; {
	case letter == 'x':
		return s[2:], 16
	case letter == 'o' && host.Release() >= 13:
		return s[2:], 8
	case letter == 'b' && host.Release() >= 13:
		return s[2:], 2
	}
	return s, 8
}

func refuseUnderscores(s string) {
	for _, c := range s {
		if c == '_' {
			host.Refuse("parsing a number with underscores")
		}
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func ParseFloat(s string, bitSize int) (f float64, err error) {
	refuseUnderscores(s)
	number, negative := withoutSign(s)
	if len(number) > 2 && (number[:2] == "0x" || number[:2] == "0X") {
		host.Refuse("parsing a hexadecimal float")
	}
	infinity := host.FloatOfText("Infinity", 64)
	switch {
	case isWord(s, "nan"):
		return host.FloatOfBits(0x7ff8<<48|1, 64).(float64), nil
	case isWord(number, "inf") || isWord(number, "infinity"):
		f = infinity
	case !isDecimal(number):
		return 0, failure("ParseFloat", s, ErrSyntax)
	default:
		if f = host.FloatOfText(number, bitSize); f == infinity {
			err = ErrRange
		}
	}
	if negative {
		f = -f
	}
	return f, failure("ParseFloat", s, err)
}

// isWord compares with a word in lower case, whatever the case of s.
func isWord(s, word string) bool {
	same := len(s) == len(word)
	for i := 0; same && i < len(s); i++ {
		same = s[i]|' ' == word[i]
	}
	return same
}

func isDecimal(s string) bool {
	s, digits := afterDigits(s)
	if s != "" && s[0] == '.' {
		var more bool
		s, more = afterDigits(s[1:])
		digits = digits || more
	}
	if digits && s != "" && s[0]|' ' == 'e' {
		s, _ = withoutSign(s[1:])
		s, digits = afterDigits(s)
	}
	return digits && s == ""
}

func afterDigits(s string) (rest string, found bool) {
	for rest = s; rest != "" && isDigit(rest[0]); {
		rest = rest[1:]
	}
	return rest, len(rest) < len(s)
}
