// Package field writes one boolean, number, string or address as a verb of fmt asks.
package field

import (
	"internal/host"
	"internal/quote"
)

// A Form is a verb with its options. A width or a precision that is absent is -1.
type Form struct {
	Verb                           rune
	Width, Precision               int
	Plus, Left, Sharp, Space, Zero bool
	// What + and # mean with %v.
	Names, GoSyntax bool
	// Whether %w is allowed, and whether a bad verb or a panic is being reported.
	Wraps, Failing, Panicking bool
}

func Plain(verb rune) Form { return Form{Verb: verb, Width: -1, Precision: -1} }

// Since refuses what releases before Go 1.minor print in another way.
func Since(minor int, what string) {
	if host.Release() < minor {
		host.Refuse(what + " before Go 1." + Decimal(int64(minor)))
	}
}

func Decimal(n int64) string {
	if n < 0 {
		return "-" + host.Digits(-uint64(n), 10)
	}
	return host.Digits(uint64(n), 10)
}

// FirstRune decodes the start of a string that is not empty.
func FirstRune(s string) (r rune, size int) {
	for i, next := range s {
		if i > 0 {
			return r, i
		}
		r = next
	}
	return r, len(s)
}

func repeat(s string, count int) string {
	if count <= 0 {
		return ""
	}
	half := repeat(s, count/2)
	return half + half + s[:count%2]
}

// Pad fills a text up to the width, which counts runes.
func (f Form) Pad(text string) string {
	missing := f.Width
	if missing <= 0 {
		return text
	}
	for range text {
		missing--
	}
	if f.Left {
		return text + repeat(" ", missing)
	} else if f.Zero {
		return repeat("0", missing) + text
	}
	return repeat(" ", missing) + text
}

func (f Form) spaced(text string) string {
	f.Zero = false
	return f.Pad(text)
}

// Scalar takes what host.Plain gives, and tells whether the verb suits it.
func (f Form) Scalar(x any) (string, bool) {
	switch x := x.(type) {
	case int64:
		return f.integer(uint64(x), true)
	case uint64:
		return f.integer(x, false)
	case string:
		return f.Text(x)
	case bool:
		if x {
			return f.Pad("true"), f.Verb == 'v' || f.Verb == 't'
		}
		return f.Pad("false"), f.Verb == 'v' || f.Verb == 't'
	case float32:
		return f.float(float64(x), 32)
	case float64:
		return f.float(x, 64)
	case complex64:
		return f.complex(complex128(x), 32)
	}
	return f.complex(x.(complex128), 64)
}

func (f Form) integer(n uint64, signed bool) (string, bool) {
	base, prefix := 10, ""
	switch f.Verb {
	case 'd':
	case 'v':
		if f.GoSyntax && !signed {
			base, prefix, f.Sharp = 16, "0x", true
		}
	case 'x', 'X':
		base, prefix = 16, "0"+string(f.Verb)
	case 'o':
		base = 8
	case 'O':
		Since(13, "%O")
		base = 8
	case 'b':
		if base = 2; host.Release() >= 13 {
			prefix = "0b"
		}
	case 'c', 'q', 'U':
		return f.character(n), true
	default:
		return "", false
	}
	negative := signed && int64(n) < 0
	if negative {
		n = -n
	}
	sign, least := f.sign(negative), f.Precision
	if least == 0 && n == 0 {
		return f.spaced(""), true
	} else if least < 0 && f.Zero && !f.Left {
		least = f.Width - len(sign)
	}
	digits := host.Digits(n, base)
	if f.Verb == 'X' {
		digits = upper(digits)
	}
	if least > len(digits) {
		digits = repeat("0", least-len(digits)) + digits
	}
	if !f.Sharp {
		prefix = ""
	} else if base == 8 && digits[0] != '0' {
		prefix = "0"
	}
	if f.Verb == 'O' {
		prefix = "0o" + prefix
	}
	return f.spaced(sign + prefix + digits), true
}

func (f Form) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case f.Plus:
		return "+"
	case f.Space:
		return " "
	}
	return ""
}

func upper(digits string) (text string) {
	for _, digit := range digits {
		if digit >= 'a' {
			digit -= 'a' - 'A'
		}
		text += string(digit)
	}
	return text
}

func (f Form) character(n uint64) string {
	r := '\uFFFD'
	if n <= '\U0010FFFF' {
		r = rune(n)
	} else if f.Verb == 'q' {
		Since(17, "%q with an integer that is no code point")
	}
	switch f.Verb {
	case 'c':
		return f.Pad(string(r))
	case 'q':
		return f.Pad(quote.Text(string(r), '\'', f.Plus))
	}
	digits := upper(host.Digits(n, 16))
	text := "U+" + repeat("0", max(f.Precision, 4)-len(digits)) + digits
	if f.Sharp && uint64(r) == n && quote.IsPrint(r) {
		text += " '" + string(r) + "'"
	}
	return f.spaced(text)
}

// Address writes where x points.
func (f Form) Address(x any) string {
	text := host.Address(x)
	if f.Verb == 'v' || f.Verb == 'p' {
		if f.Width < 0 && f.Precision < 0 && !f.Sharp && !f.Plus && !f.Space {
			return text
		}
		f.Verb, f.Sharp = 'x', !f.Sharp
	}
	if !host.IsNil(x) {
		host.Unknown("an address", 0)
	}
	var n uint64
	for _, digit := range text[len("0x"):] {
		if digit >= 'a' {
			digit -= 'a' - '9' - 1
		}
		n = n<<4 | uint64(digit-'0')
	}
	text, _ = f.integer(n, false)
	return text
}

func (f Form) float(x float64, bits int) (string, bool) {
	verb, precision := f.Verb, f.Precision
	switch verb {
	case 'v':
		verb = 'g'
	case 'e', 'E', 'f', 'F':
		if verb == 'F' {
			verb = 'f'
		}
		if precision < 0 {
			precision = 6
		}
	case 'x', 'X':
		Since(13, "%x with a float")
	case 'b', 'g', 'G':
	default:
		return "", false
	}
	whole := f.Width < 0 && !f.Plus && !f.Space && !f.Sharp
	text := host.FloatText(x, byte(verb), precision, bits, whole)
	if whole {
		return text, true
	}
	sign := f.sign(text[0] == '-')
	if text[0] == '-' || text[0] == '+' {
		text = text[1:]
	}
	if text == "Inf" && sign == "" {
		sign = "+"
	}
	if text == "Inf" || text == "NaN" {
		return f.spaced(sign + text), true
	}
	if f.Sharp && verb != 'b' {
		text = withPoint(text, verb, precision)
	}
	if f.Zero && !f.Left {
		text = repeat("0", f.Width-len(sign)-len(text)) + text
	}
	return f.spaced(sign + text), true
}

// withPoint gives a number its decimal point, and gives %g back the zeros at its end.
func withPoint(number string, verb rune, precision int) string {
	if verb == 'x' || verb == 'X' {
		host.Refuse("%#x with a float")
	}
	end, digits, point := 0, 0, "."
	for ; end < len(number) && number[end] <= '9'; end++ {
		if number[end] == '.' {
			point = ""
		} else if digits > 0 || number[end] != '0' {
			digits++
		}
	}
	if verb != 'g' && verb != 'G' {
		precision = 0
	} else if precision < 0 {
		precision = 6
	}
	if precision > 0 && number[0] == '0' && len(number) > 1 {
		Since(17, "%#g with a float below 1")
	}
	return number[:end] + point + repeat("0", precision-max(digits, 1)) + number[end:]
}

func (f Form) complex(z complex128, bits int) (string, bool) {
	first, ok := f.float(real(z), bits)
	f.Plus = true
	second, _ := f.float(imag(z), bits)
	return "(" + first + second + "i)", ok
}

// Text writes a string, and tells whether the verb suits one.
func (f Form) Text(s string) (string, bool) {
	switch f.Verb {
	case 'x', 'X':
		if 0 <= f.Precision && f.Precision < len(s) {
			s = s[:f.Precision]
		}
		return f.Pad(f.hexadecimal(s)), true
	case 'v', 's', 'q':
	default:
		return "", false
	}
	if left := f.Precision; left >= 0 {
		for i := range s {
			if left--; left < 0 {
				s = s[:i]
				break
			}
		}
	}
	if f.Verb == 'q' || f.Verb == 'v' && f.GoSyntax {
		if f.Sharp && quote.CanBackquote(s) {
			return f.Pad("`" + s + "`"), true
		}
		s = quote.Text(s, '"', f.Plus)
	}
	return f.Pad(s), true
}

func (f Form) hexadecimal(s string) (text string) {
	for i := range len(s) {
		if f.Space && i > 0 {
			text += " "
		}
		if f.Sharp && (f.Space || i == 0) {
			text += "0" + string(f.Verb)
		}
		if digits := quote.Hex(uint64(s[i]), 2); f.Verb == 'X' {
			text += upper(digits)
		} else {
			text += digits
		}
	}
	return text
}
