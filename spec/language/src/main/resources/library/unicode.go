// Package unicode tells the class and the case of code points.
package unicode

import (
	"internal/host"
	"internal/quote"
)

const (
	MaxRune         = '\U0010FFFF'
	ReplacementChar = '\uFFFD'
	MaxASCII        = '\x7f'
	MaxLatin1       = '\u00ff'
)

func IsLetter(r rune) bool { return host.Category(r)[0] == 'L' }

func IsNumber(r rune) bool { return host.Category(r)[0] == 'N' }

func IsPunct(r rune) bool { return host.Category(r)[0] == 'P' }

func IsDigit(r rune) bool { return host.Category(r) == "Nd" }

func IsUpper(r rune) bool { return host.Category(r) == "Lu" }

func IsLower(r rune) bool { return host.Category(r) == "Ll" }

func IsControl(r rune) bool { return 0 <= r && r < ' ' || 0x7f <= r && r < 0xa0 }

func IsPrint(r rune) bool { return quote.IsPrint(r) }

func IsSpace(r rune) bool {
	switch r {
	case ' ', 0x85, 0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000:
		return true
	}
	return '\t' <= r && r <= '\r' || 0x2000 <= r && r <= 0x200a
}

func ToUpper(r rune) rune { return host.Case(r, true) }

func ToLower(r rune) rune { return host.Case(r, false) }
