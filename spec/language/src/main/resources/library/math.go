// Package math computes with floats. The last places of a transcendental function are open.
package math

import "internal/host"

const (
	E      = 2.71828182845904523536028747135266249775724709369995957496696763
	Pi     = 3.14159265358979323846264338327950288419716939937510582097494459
	Phi    = 1.61803398874989484820458683436563811772030917980576286213544862
	Sqrt2  = 1.41421356237309504880168872420969807856967187537694807317667974
	Ln2    = 0.693147180559945309417232121458176568075500134360255254120680009
	Ln10   = 2.30258509299404568401799145468436420760110148862877297603332790
	Log2E  = 1 / Ln2
	Log10E = 1 / Ln10
)

const (
	MaxFloat32             = 0x1.fffffep127
	MaxFloat64             = 0x1.fffffffffffffp1023
	SmallestNonzeroFloat32 = 0x1p-149
	SmallestNonzeroFloat64 = 0x1p-1074
)

const (
	MaxUint8, MaxInt8, MinInt8    = 0xff, 0x7f, -0x80
	MaxUint16, MaxInt16, MinInt16 = 0xffff, 0x7fff, -0x8000
	MaxUint32, MaxInt32, MinInt32 = 0xffff_ffff, 0x7fff_ffff, -0x8000_0000
	MaxUint64                     = 0xffff_ffff_ffff_ffff
	MaxInt64                      = MaxUint64 / 2
	MinInt64                      = -MaxInt64 - 1
	MaxUint                       = MaxUint64 >> (32 - ^uint(0)>>63*32)
	MaxInt                        = MaxUint / 2
	MinInt                        = -MaxInt - 1
)

func Float64bits(f float64) uint64 { return host.FloatBits(f) }

func Float32bits(f float32) uint32 { return uint32(host.FloatBits(f)) }

func Float64frombits(b uint64) float64 { return host.FloatOfBits(b, 64).(float64) }

func Float32frombits(b uint32) float32 { return host.FloatOfBits(uint64(b), 32).(float32) }

func NaN() float64 { return Float64frombits(0x7ff8<<48 | 1) }

func IsNaN(f float64) bool { return f != f }

func Inf(sign int) float64 {
	if sign < 0 {
		return Float64frombits(0xfff0 << 48)
	}
	return Float64frombits(0x7ff0 << 48)
}

func IsInf(f float64, sign int) bool { return sign <= 0 && f == Inf(-1) || sign >= 0 && f == Inf(1) }

func Signbit(x float64) bool { return Copysign(1, x) < 0 }

func Max(x, y float64) float64 {
	if IsInf(x, 1) || IsInf(y, 1) {
		return Inf(1)
	}
	return max(x, y)
}

func Min(x, y float64) float64 {
	if IsInf(x, -1) || IsInf(y, -1) {
		return Inf(-1)
	}
	return min(x, y)
}

func Modf(f float64) (whole, fraction float64) { return Trunc(f), Mod(f, 1) }

func Frexp(f float64) (fraction float64, exp int) {
	if f == 0 || IsNaN(f) || IsInf(f, 0) {
		return f, 0
	}
	exp = int(Logb(f)) + 1
	return Ldexp(f, -exp), exp
}

func Ldexp(frac float64, exp int) float64 { return host.Math("Ldexp", frac, float64(exp)) }

func Abs(x float64) float64         { return host.Math("Abs", x, 0) }
func Ceil(x float64) float64        { return host.Math("Ceil", x, 0) }
func Floor(x float64) float64       { return host.Math("Floor", x, 0) }
func Trunc(x float64) float64       { return host.Math("Trunc", x, 0) }
func Round(x float64) float64       { return host.Math("Round", x, 0) }
func RoundToEven(x float64) float64 { return host.Math("RoundToEven", x, 0) }
func Logb(x float64) float64        { return host.Math("Logb", x, 0) }
func Sqrt(x float64) float64        { return host.Math("Sqrt", x, 0) }
func Cbrt(x float64) float64        { return host.Math("Cbrt", x, 0) }
func Exp(x float64) float64         { return host.Math("Exp", x, 0) }
func Expm1(x float64) float64       { return host.Math("Expm1", x, 0) }
func Log(x float64) float64         { return host.Math("Log", x, 0) }
func Log1p(x float64) float64       { return host.Math("Log1p", x, 0) }
func Log2(x float64) float64        { return host.Math("Log2", x, 0) }
func Log10(x float64) float64       { return host.Math("Log10", x, 0) }
func Sin(x float64) float64         { return host.Math("Sin", x, 0) }
func Cos(x float64) float64         { return host.Math("Cos", x, 0) }
func Tan(x float64) float64         { return host.Math("Tan", x, 0) }
func Asin(x float64) float64        { return host.Math("Asin", x, 0) }
func Acos(x float64) float64        { return host.Math("Acos", x, 0) }
func Atan(x float64) float64        { return host.Math("Atan", x, 0) }
func Tanh(x float64) float64        { return host.Math("Tanh", x, 0) }

func Copysign(x, y float64) float64  { return host.Math("Copysign", x, y) }
func Mod(x, y float64) float64       { return host.Math("Mod", x, y) }
func Remainder(x, y float64) float64 { return host.Math("Remainder", x, y) }
func Nextafter(x, y float64) float64 { return host.Math("Nextafter", x, y) }
func Hypot(x, y float64) float64     { return host.Math("Hypot", x, y) }
func Atan2(x, y float64) float64     { return host.Math("Atan2", x, y) }
func Pow(x, y float64) float64       { return host.Math("Pow", x, y) }
