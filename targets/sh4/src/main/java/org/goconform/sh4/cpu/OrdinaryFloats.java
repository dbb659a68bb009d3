package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.m;
import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.T;

/**
 * The short way through the common operations, for when Java's result is the chip's: rounding is to
 * nearest, no exception is enabled, and no number is denormal, infinite or a NaN. In any other case
 * an operation changes nothing and gives false, which leaves the operation to {@link Fpu}.
 */
public enum OrdinaryFloats {
  ADD {
    @Override
    public boolean run(int[] r, int w) {
      return add(r, n(w), m(w), 1);
    }
  },
  SUBTRACT {
    @Override
    public boolean run(int[] r, int w) {
      return add(r, n(w), m(w), -1);
    }
  },
  MULTIPLY {
    @Override
    public boolean run(int[] r, int w) {
      return multiply(r, n(w), m(w));
    }
  },
  DIVIDE {
    @Override
    public boolean run(int[] r, int w) {
      return divide(r, n(w), m(w));
    }
  },
  MULTIPLY_ADD {
    @Override
    public boolean run(int[] r, int w) {
      return multiplyAdd(r, n(w), m(w));
    }
  },
  EQUAL {
    @Override
    public boolean run(int[] r, int w) {
      return compare(r, n(w), m(w), false);
    }
  },
  GREATER {
    @Override
    public boolean run(int[] r, int w) {
      return compare(r, n(w), m(w), true);
    }
  },
  FROM_INTEGER {
    @Override
    public boolean run(int[] r, int w) {
      return fromInteger(r, n(w));
    }
  };

  private static final int MODES = Fpu.ROUND_TO_ZERO | Fpu.ENABLES | Fpu.DOUBLE_PRECISION;
  private static final int SINGLE = 0;
  private static final int DOUBLE = Fpu.DOUBLE_PRECISION;
  private static final int CAUSES = 0x3F << Fpu.CAUSE_FIELD;
  private static final int INEXACT = Fpu.INEXACT << Fpu.CAUSE_FIELD | Fpu.INEXACT << Fpu.FLAG_FIELD;

  /**
   * Operands lie between the reciprocal of these powers of two and themselves. A product or a
   * quotient of two, and its rounding error, are then far from both ends of the range.
   */
  private static final int SINGLE_REACH = 60;

  private static final int DOUBLE_REACH = 400;

  /** Does the operation on a register file. */
  public abstract boolean run(int[] r, int w);

  private static boolean add(int[] r, int n, int m, int sign) {
    if (areSingles(r, n, m)) {
      float a = single(r, n);
      float b = sign < 0 ? -single(r, m) : single(r, m);
      float sum = a + b;
      // Taking the larger operand from the sum is exact, so one of these shows any rounding.
      return set(r, n, sum, sum - a != b || sum - b != a);
    }
    return areDoubles(r, n, m) && addDoubles(r, n, wide(r, n), sign < 0 ? -wide(r, m) : wide(r, m));
  }

  private static boolean addDoubles(int[] r, int n, double a, double b) {
    double sum = a + b;
    return set(r, n, sum, sum - a != b || sum - b != a);
  }

  private static boolean multiply(int[] r, int n, int m) {
    if (areSingles(r, n, m)) {
      float a = single(r, n);
      float b = single(r, m);
      return set(r, n, a * b, (double) a * b != a * b);
    } else if (!areDoubles(r, n, m)) {
      return false;
    }
    double a = wide(r, n);
    double b = wide(r, m);
    return set(r, n, a * b, Math.fma(a, b, -(a * b)) != 0);
  }

  private static boolean divide(int[] r, int n, int m) {
    if (areSingles(r, n, m) && single(r, m) != 0) {
      float a = single(r, n);
      float b = single(r, m);
      return set(r, n, a / b, (double) (a / b) * b != a);
    } else if (!areDoubles(r, n, m) || wide(r, m) == 0) {
      return false;
    }
    double a = wide(r, n);
    double b = wide(r, m);
    return set(r, n, a / b, Math.fma(a / b, b, -a) != 0);
  }

  private static boolean multiplyAdd(int[] r, int n, int m) {
    if (!areSingles(r, n, m) || !isOrdinary(r[FR])) {
      return false;
    }
    float result = Math.fma(single(r, 0), single(r, m), single(r, n));
    // The product is exact as a double.
    double product = (double) single(r, 0) * single(r, m);
    double addend = single(r, n);
    return isOrdinary(Float.floatToRawIntBits(result))
        && set(r, n, result, result - product != addend || result - addend != product);
  }

  private static boolean compare(int[] r, int n, int m, boolean greater) {
    if (areSingles(r, n, m)) {
      r[T] = (greater ? single(r, n) > single(r, m) : single(r, n) == single(r, m)) ? 1 : 0;
    } else if (areDoubles(r, n, m)) {
      r[T] = (greater ? wide(r, n) > wide(r, m) : wide(r, n) == wide(r, m)) ? 1 : 0;
    } else {
      return false;
    }
    return signal(r, false);
  }

  private static boolean fromInteger(int[] r, int n) {
    int value = r[FPUL];
    if ((r[FPSCR] & MODES) == SINGLE) {
      return set(r, n, (float) value, (long) (float) value != value);
    }
    return (r[FPSCR] & MODES) == DOUBLE && set(r, n, (double) value, false);
  }

  private static boolean areSingles(int[] r, int n, int m) {
    return (r[FPSCR] & MODES) == SINGLE && isOrdinary(r[FR + n]) && isOrdinary(r[FR + m]);
  }

  private static boolean areDoubles(int[] r, int n, int m) {
    return (r[FPSCR] & MODES) == DOUBLE && isOrdinary(r, n) && isOrdinary(r, m);
  }

  private static boolean isOrdinary(int single) {
    return isWithin(single << 1 >>> 24, Float.MAX_EXPONENT, SINGLE_REACH) || single << 1 == 0;
  }

  private static boolean isOrdinary(int[] r, int field) {
    int high = r[FR + (field & 14)] << 1;
    return isWithin(high >>> 21, Double.MAX_EXPONENT, DOUBLE_REACH)
        || (high | r[FR + (field | 1)]) == 0;
  }

  private static boolean isWithin(int exponent, int bias, int reach) {
    return exponent > bias - reach && exponent < bias + reach;
  }

  private static float single(int[] r, int field) {
    return Float.intBitsToFloat(r[FR + field]);
  }

  private static double wide(int[] r, int field) {
    return Double.longBitsToDouble(
        (long) r[FR + (field & 14)] << 32 | (r[FR + (field | 1)] & 0xFFFFFFFFL));
  }

  private static boolean set(int[] r, int field, float value, boolean inexact) {
    r[FR + field] = Float.floatToRawIntBits(value);
    return signal(r, inexact);
  }

  private static boolean set(int[] r, int field, double value, boolean inexact) {
    long bits = Double.doubleToRawLongBits(value);
    r[FR + (field & 14)] = (int) (bits >> 32);
    r[FR + (field | 1)] = (int) bits;
    return signal(r, inexact);
  }

  /** With a branch, which the host predicts, the next operation does not wait for this test. */
  private static boolean signal(int[] r, boolean inexact) {
    if (inexact) {
      r[FPSCR] = (r[FPSCR] & ~CAUSES) | INEXACT;
    } else {
      r[FPSCR] &= ~CAUSES;
    }
    return true;
  }
}
