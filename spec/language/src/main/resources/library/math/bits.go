// Package bits counts and moves the bits of unsigned integers.
package bits

import "internal/host"

const UintSize = 32 << (^uint(0) >> 63)

func Len64(x uint64) int {
	if x == 0 {
		return 0
	}
	return len(host.Digits(x, 2))
}

func OnesCount64(x uint64) (count int) {
	for ; x != 0; x &= x - 1 {
		count++
	}
	return count
}

// reverse reverses the order of the groups of so many bits in a number of that size.
func reverse(x uint64, size, group int) (reversed uint64) {
	for range size / group {
		reversed = reversed<<group | x&(1<<group-1)
		x >>= group
	}
	return reversed
}

func Len(x uint) int                { return Len64(uint64(x)) }
func OnesCount(x uint) int          { return OnesCount64(uint64(x)) }
func LeadingZeros(x uint) int       { return UintSize - Len(x) }
func TrailingZeros(x uint) int      { return Len((x - 1) &^ x) }
func Reverse(x uint) uint           { return uint(reverse(uint64(x), UintSize, 1)) }
func ReverseBytes(x uint) uint      { return uint(reverse(uint64(x), UintSize, 8)) }
func RotateLeft(x uint, k int) uint { return x<<(uint(k)%UintSize) | x>>(uint(-k)%UintSize) }

func Len8(x uint8) int                 { return Len64(uint64(x)) }
func OnesCount8(x uint8) int           { return OnesCount64(uint64(x)) }
func LeadingZeros8(x uint8) int        { return 8 - Len8(x) }
func TrailingZeros8(x uint8) int       { return Len8((x - 1) &^ x) }
func Reverse8(x uint8) uint8           { return uint8(reverse(uint64(x), 8, 1)) }
func RotateLeft8(x uint8, k int) uint8 { return x<<(uint(k)%8) | x>>(uint(-k)%8) }

func Len16(x uint16) int                  { return Len64(uint64(x)) }
func OnesCount16(x uint16) int            { return OnesCount64(uint64(x)) }
func LeadingZeros16(x uint16) int         { return 16 - Len16(x) }
func TrailingZeros16(x uint16) int        { return Len16((x - 1) &^ x) }
func Reverse16(x uint16) uint16           { return uint16(reverse(uint64(x), 16, 1)) }
func ReverseBytes16(x uint16) uint16      { return uint16(reverse(uint64(x), 16, 8)) }
func RotateLeft16(x uint16, k int) uint16 { return x<<(uint(k)%16) | x>>(uint(-k)%16) }

func Len32(x uint32) int                  { return Len64(uint64(x)) }
func OnesCount32(x uint32) int            { return OnesCount64(uint64(x)) }
func LeadingZeros32(x uint32) int         { return 32 - Len32(x) }
func TrailingZeros32(x uint32) int        { return Len32((x - 1) &^ x) }
func Reverse32(x uint32) uint32           { return uint32(reverse(uint64(x), 32, 1)) }
func ReverseBytes32(x uint32) uint32      { return uint32(reverse(uint64(x), 32, 8)) }
func RotateLeft32(x uint32, k int) uint32 { return x<<(uint(k)%32) | x>>(uint(-k)%32) }

func LeadingZeros64(x uint64) int         { return 64 - Len64(x) }
func TrailingZeros64(x uint64) int        { return Len64((x - 1) &^ x) }
func Reverse64(x uint64) uint64           { return reverse(x, 64, 1) }
func ReverseBytes64(x uint64) uint64      { return reverse(x, 64, 8) }
func RotateLeft64(x uint64, k int) uint64 { return x<<(uint(k)%64) | x>>(uint(-k)%64) }

func Add64(x, y, carry uint64) (sum, carryOut uint64) {
	if sum = x + y + checked(carry); sum < x || sum == x && carry == 1 {
		carryOut = 1
	}
	return sum, carryOut
}

func Sub64(x, y, borrow uint64) (diff, borrowOut uint64) {
	if x < y || x == y && borrow == 1 {
		borrowOut = 1
	}
	return x - y - checked(borrow), borrowOut
}

func checked(carry uint64) uint64 {
	if carry > 1 {
		host.Refuse("a carry above 1, for which math/bits defines nothing,")
	}
	return carry
}

func Mul32(x, y uint32) (hi, lo uint32) { return uint32(uint64(x) * uint64(y) >> 32), x * y }

func Mul64(x, y uint64) (hi, lo uint64) {
	const half = 1<<32 - 1
	across, down := (x>>32)*(y&half), (x&half)*(y>>32)
	middle := (x&half)*(y&half)>>32 + across&half + down&half
	return (x>>32)*(y>>32) + across>>32 + down>>32 + middle>>32, x * y
}
