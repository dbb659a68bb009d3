// The helpers that GCC expects from libgcc. They are here so that the images hold only our code,
// and so that linking an archive takes no compiler.
#include "board.h"

u64 __udivdi3(u64 dividend, u64 divisor) {
  if ((dividend | divisor) >> 32 == 0) {
    return (u32)dividend / (u32)divisor;
  }
  u64 remainder = 0;
  for (int bit = 0; bit < 64; bit++) {
    bool carry = remainder >> 63;
    remainder = remainder << 1 | dividend >> 63;
    dividend <<= 1;
    if (carry || remainder >= divisor) {
      remainder -= divisor;
      dividend |= 1;
    }
  }
  return dividend;
}

u64 __umoddi3(u64 dividend, u64 divisor) {
  return dividend - __udivdi3(dividend, divisor) * divisor;
}

static u64 magnitude(i64 value) {
  return value < 0 ? -(u64)value : (u64)value;
}

i64 __divdi3(i64 dividend, i64 divisor) {
  u64 quotient = __udivdi3(magnitude(dividend), magnitude(divisor));
  return (dividend < 0) == (divisor < 0) ? quotient : -quotient;
}

i64 __moddi3(i64 dividend, i64 divisor) {
  return dividend - (u64)__divdi3(dividend, divisor) * divisor;
}

// On the bits, since GCC would turn a comparison back into a call of this function.
static bool is_nan(double value) {
  union {
    double value;
    u64 bits;
  } number = {value};
  return number.bits << 1 > (u64)0x7FF << 53;
}

int __unorddf2(double left, double right) {
  return is_nan(left) || is_nan(right);
}

int __unordsf2(float left, float right) {
  return __unorddf2(left, right);
}
