// The functions on strings and numbers, each on awkward inputs.
package main

import (
	"bytes"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func texts() {
	all := []string{"", "a", "aa", "aAaba", " é\t世 b\u00a0", "\xffé\xe4\xb8", "\uFFFD", "ſK"}
	for _, s := range all {
		first, size := utf8.DecodeRuneInString(s)
		last, lastSize := utf8.DecodeLastRune([]byte(s))
		fmt.Printf("%#v\n", []any{
			first, size, last, lastSize, utf8.ValidString(s), utf8.RuneCountInString(s), strings.Fields(s),
			strings.TrimSpace(s), strings.ToUpper(s), strings.ToLower(s), strings.Repeat(s, 3),
			strconv.Quote(s), strconv.QuoteToASCII(s), strings.IndexRune(s, utf8.RuneError),
			strings.IndexByte(s, 0xe4), strings.LastIndexByte(s, 'a'), strings.EqualFold(s, "sk"),
		})
		for _, t := range all {
			fmt.Printf("%#v\n", []any{
				strings.Index(s, t), strings.LastIndex(s, t), strings.Count(s, t), strings.IndexAny(s, t),
				strings.Split(s, t), strings.SplitN(s, t, 2), strings.Trim(s, t), strings.TrimLeft(s, t),
				strings.TrimSuffix(s, t), strings.HasPrefix(s, t), strings.Replace(s, t, "-", -1),
				strings.Replace(s, t, "-", 1), strings.Replace(s, t, "-", 2), bytes.Compare([]byte(s), []byte(t)),
			})
		}
	}
	for _, r := range []rune{-1, 0, ' ', '7', 'Z', '_', 0x85, 0xad, 'ß', 'ÿ', 'ǅ', '٣', '½', 0x2003, 0xd800, 0x10400, 0x110000} {
		fmt.Println(unicode.IsLetter(r), unicode.IsDigit(r), unicode.IsNumber(r), unicode.IsUpper(r),
			unicode.IsLower(r), unicode.IsSpace(r), unicode.IsPunct(r), unicode.IsControl(r), unicode.IsPrint(r),
			unicode.ToUpper(r), unicode.ToLower(r), utf8.RuneLen(r), strconv.QuoteRune(r))
	}
}

func parsing() {
	for _, s := range []string{
		"", "0", "-0", "+12", "-", "127", "128", "-128", "-129", "256", "017", "0x1F", "0x", "z", "1 ", "1.5", ".5e1", "5.",
		".", "1e", "1e39", "1e400", "-Inf", "nan", "+nan", "true", "18446744073709551616", "-9223372036854775808",
	} {
		fmt.Println(strconv.Atoi(s))
		fmt.Println(strconv.ParseInt(s, 0, 8))
		fmt.Println(strconv.ParseUint(s, 36, 64))
		fmt.Println(strconv.ParseBool(s))
		if s != "0x1F" {
			fmt.Println(strconv.ParseFloat(s, 32))
			fmt.Println(strconv.ParseFloat(s, 64))
		}
	}
}

func floats() {
	state := uint64(1)
	for i := 0; i < 300; i++ {
		state = state*6364136223846793005 + 1442695040888963407
		wide, narrow := math.Float64frombits(state), float64(math.Float32frombits(uint32(state>>32)))
		if i%3 == 0 {
			wide, narrow = math.Ldexp(1, i*7-1074), math.Ldexp(1, i*9/10-149)
		}
		fmt.Println(wide, float32(narrow), strconv.FormatFloat(narrow, 'f', i%5-1, 32),
			strconv.FormatFloat(wide, "eEgGb"[i%5], i%21-1, 64), strconv.FormatFloat(narrow, 'b', -1, 32))
	}
	all := []float64{0, math.Copysign(0, -1), 0.5, -1, 2.5, -3.5, 1e300, 5e-324, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, x := range all {
		whole, fraction := math.Modf(x)
		mantissa, exponent := math.Frexp(x)
		fmt.Println(math.Abs(x), math.Floor(x), math.Ceil(x), math.Trunc(x), math.Round(x), math.RoundToEven(x),
			math.Sqrt(x), math.Logb(x), whole, fraction, mantissa, exponent, math.IsInf(x, -1), x == x && math.Signbit(x))
		if math.Abs(x) != 1e300 && x != 5e-324 {
			fmt.Printf("%.6f\n", []float64{math.Exp(x), math.Log(x), math.Log2(x), math.Log10(x), math.Sin(x),
				math.Cos(x), math.Tan(x), math.Asin(x), math.Acos(x), math.Atan(x), math.Cbrt(x), math.Tanh(x)})
		}
		for _, y := range all {
			fmt.Printf("%v %v %v %v %v %.6g %.6g\n", math.Max(x, y), math.Min(x, y), math.Mod(x, y),
				math.Remainder(x, y), math.Nextafter(x, y), math.Pow(x, y), math.Hypot(x, y))
		}
	}
	fmt.Println(math.Pi, math.E, math.Log2E, math.MaxFloat32, math.SmallestNonzeroFloat64, int64(math.MinInt64))
	fmt.Printf("%x %x\n", math.Float32bits(-1.5), math.Float64bits(math.MaxFloat64))
}

func integers() {
	for _, x := range []uint64{0, 1, 0x80, 0x1234_5678_9abc_def0, math.MaxUint64} {
		high, low := bits.Mul64(x, x^0xff)
		sum, carry := bits.Add64(x, x, 1)
		difference, borrow := bits.Sub64(1, x, 1)
		fmt.Println(high, low, sum, carry, difference, borrow, bits.Len(uint(x)), bits.OnesCount16(uint16(x)),
			bits.LeadingZeros32(uint32(x)), bits.TrailingZeros8(uint8(x)), bits.TrailingZeros64(x), bits.Reverse16(uint16(x)),
			bits.ReverseBytes64(x), bits.RotateLeft8(uint8(x), -3), bits.RotateLeft64(x, 64), strconv.FormatInt(int64(x), 36))
	}
}

func main() {
	texts()
	parsing()
	floats()
	integers()
}
