package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.T;

import java.math.BigDecimal;

/**
 * IEEE 754 operations under the modes of FPSCR.
 *
 * <p>Java only rounds to nearest. So each operation also finds on which side of that result the
 * exact one lies, which is enough to round toward zero and to tell whether it was inexact.
 */
final class Fpu {
  static final int WRITABLE = 0x003FFFFF;
  static final int SIZE = 1 << 20;
  static final int BANKS_SWAPPED = 1 << 21;
  static final int ROUND_TO_ZERO = 1;
  private static final int FLUSH_DENORMALS = 1 << 18;
  static final int DOUBLE_PRECISION = 1 << 19;

  static final int INEXACT = 1;
  private static final int UNDERFLOW = 2;
  private static final int OVERFLOW = 4;
  private static final int DIVISION_BY_ZERO = 8;
  private static final int INVALID = 16;
  static final int FLAG_FIELD = 2;
  private static final int ENABLE_FIELD = 7;
  static final int CAUSE_FIELD = 12;
  static final int ENABLES = 0x1F << ENABLE_FIELD;

  // On the SH-4 the top bit of the fraction marks a signalling NaN, the reverse of most processors.
  private static final int SINGLE_NAN = 0x7FBFFFFF;
  private static final long DOUBLE_NAN = 0x7FF7FFFFFFFFFFFFL;

  /** Unless these bits of a double are 0, it is neither a single nor halfway between two. */
  private static final long BELOW_SINGLE = (1L << 28) - 1;

  private final int[] registers;
  private final Bus bus;
  private boolean wide;
  private int cause;
  private boolean sawNan;
  private boolean sawInfinity;

  Fpu(int[] registers, Bus bus) {
    this.registers = registers;
    this.bus = bus;
  }

  /** Begins an operation in the precision that FPSCR selects. */
  Fpu start() {
    return start(mode(DOUBLE_PRECISION));
  }

  Fpu start(boolean doublePrecision) {
    wide = doublePrecision;
    cause = 0;
    sawNan = false;
    sawInfinity = false;
    return this;
  }

  long pair(int high, int low) {
    return (long) registers[high] << 32 | Integer.toUnsignedLong(registers[low]);
  }

  void add(int n, int m, int sign) {
    sum(n, read(n), sign * read(m));
  }

  void multiplyAdd(int n, int m) {
    sum(n, read(n), read(0) * read(m)); // A product of two singles is exact as a double.
  }

  private void sum(int n, double a, double b) {
    double sum = a + b;
    write(n, sum, Math.abs(a) >= Math.abs(b) ? b - (sum - a) : a - (sum - b));
  }

  void multiply(int n, int m) {
    double a = read(n);
    double b = read(m);
    write(n, a * b, residue(a, b, a * b));
  }

  void divide(int n, int m) {
    double a = read(n);
    double b = read(m);
    if (b == 0 && a != 0 && Double.isFinite(a)) {
      cause |= DIVISION_BY_ZERO;
    }
    write(n, a / b, -residue(a / b, b, a) * Math.signum(b));
  }

  void squareRoot(int n) {
    double a = read(n);
    double root = Math.sqrt(a);
    write(n, root, -residue(root, root, a));
  }

  void equal(int n, int m) {
    setT(read(n) == read(m));
  }

  void greater(int n, int m) {
    boolean greater = read(n) > read(m);
    cause |= sawNan ? INVALID : 0;
    setT(greater);
  }

  void fromInteger(int n) {
    write(n, registers[FPUL], 0);
  }

  void truncate(int n) {
    double value = read(n);
    if (!(value > -0x1p31 - 1 && value < 0x1p31)) {
      cause |= INVALID;
    }
    signal();
    registers[FPUL] = sawNan ? Integer.MIN_VALUE : (int) value;
  }

  void widen(int n) {
    write(n, single(FPUL), 0);
  }

  void narrow(int n) {
    registers[FPUL] = toSingle(read(n), 0);
  }

  int approximate(double value) {
    return toSingle(value, 0);
  }

  double single(int register) {
    int bits = registers[register];
    return operand(Float.intBitsToFloat(bits), (bits & 1 << 22) != 0, Float.MIN_NORMAL);
  }

  private double read(int field) {
    if (!wide) {
      return single(FR + field);
    }
    long bits = pair(FR + (field & 14), FR + (field | 1));
    return operand(Double.longBitsToDouble(bits), (bits & 1L << 51) != 0, Double.MIN_NORMAL);
  }

  private double operand(double value, boolean signals, double smallestNormal) {
    return Double.isFinite(value) && !mode(FLUSH_DENORMALS)
        ? value
        : oddOperand(value, signals, smallestNormal);
  }

  private static boolean isNormal(double value, double smallestNormal) {
    return Math.abs(value) >= smallestNormal && Math.abs(value) <= Double.MAX_VALUE;
  }

  private double oddOperand(double value, boolean signals, double smallestNormal) {
    sawInfinity |= Double.isInfinite(value);
    if (Double.isNaN(value)) {
      sawNan = true;
      cause |= signals ? INVALID : 0;
    }
    return mode(FLUSH_DENORMALS) && Math.abs(value) < smallestNormal
        ? Math.copySign(0, value)
        : value;
  }

  /** Has the sign of the exact {@code x * y - z}. */
  private static double residue(double x, double y, double z) {
    double residue = Math.fma(x, y, -z);
    boolean mayHaveUnderflowed = residue == 0 && Math.abs(z) < 0x1p-900 && x != 0 && y != 0;
    return mayHaveUnderflowed
        ? new BigDecimal(x).multiply(new BigDecimal(y)).compareTo(new BigDecimal(z))
        : residue;
  }

  /** Stores a result, given the nearest double and the sign of what is missing from it. */
  private void write(int n, double nearest, double error) {
    if (wide) {
      double result = round(nearest, error, false);
      long bits = Double.isNaN(result) ? DOUBLE_NAN : Double.doubleToRawLongBits(result);
      registers[FR + (n & 14)] = (int) (bits >> 32);
      registers[FR + (n | 1)] = (int) bits;
    } else {
      registers[FR + n] = toSingle(nearest, error);
    }
  }

  private int toSingle(double nearest, double error) {
    long bits = Double.doubleToRawLongBits(nearest);
    boolean ordinary =
        Math.abs(nearest) >= Float.MIN_NORMAL && Math.abs(nearest) <= Float.MAX_VALUE;
    if (ordinary && !mode(ROUND_TO_ZERO) && (error == 0 || (bits & BELOW_SINGLE) != 0)) {
      cause |= (bits & (2 * BELOW_SINGLE + 1)) != 0 ? INEXACT : 0;
      signal();
      return Float.floatToRawIntBits((float) nearest);
    }
    return toSingleRarely(nearest, error);
  }

  private int toSingleRarely(double nearest, double error) {
    // Rounding twice is safe if the first rounding is to an odd last bit.
    boolean even = (Double.doubleToRawLongBits(nearest) & 1) == 0;
    double odd =
        even && Double.isFinite(nearest) && Math.abs(error) > 0
            ? Math.nextAfter(nearest, error * Double.POSITIVE_INFINITY)
            : nearest;
    cause |= Math.abs(odd) >= 0x1p128 && Double.isFinite(odd) ? OVERFLOW : 0;
    float single = (float) odd;
    double result = round(single, odd - single, true);
    return Double.isNaN(result) ? SINGLE_NAN : Float.floatToRawIntBits((float) result);
  }

  private double round(double nearest, double error, boolean single) {
    if (isNormal(nearest, single ? Float.MIN_NORMAL : Double.MIN_NORMAL) && !mode(ROUND_TO_ZERO)) {
      cause |= error != 0 ? INEXACT : 0;
      signal();
      return nearest;
    }
    return roundRarely(nearest, error, single);
  }

  private double roundRarely(double nearest, double error, boolean single) {
    double result = nearest;
    if (Double.isNaN(nearest)) {
      cause |= sawNan ? 0 : INVALID;
    } else if (!sawInfinity && (cause & DIVISION_BY_ZERO) == 0) {
      boolean overflows = Double.isInfinite(nearest);
      if (mode(ROUND_TO_ZERO) && (overflows || Math.signum(error) * Math.signum(nearest) < 0)) {
        result = single ? Math.nextAfter((float) nearest, 0) : Math.nextAfter(nearest, 0);
      }
      boolean tiny = Math.abs(result) < (single ? Float.MIN_NORMAL : Double.MIN_NORMAL);
      boolean flushed = tiny && result != 0 && mode(FLUSH_DENORMALS);
      if (overflows || flushed || error != 0) {
        boolean beyondRange = overflows && !(single && mode(ROUND_TO_ZERO));
        cause |= INEXACT | (beyondRange ? OVERFLOW : 0) | (tiny ? UNDERFLOW : 0);
      }
      result = flushed ? Math.copySign(0, result) : result;
    }
    signal();
    return result;
  }

  private void setT(boolean value) {
    signal();
    registers[T] = value ? 1 : 0;
  }

  private void signal() {
    int fpscr = registers[FPSCR] & ~(0x3F << CAUSE_FIELD);
    registers[FPSCR] = fpscr | cause << CAUSE_FIELD | cause << FLAG_FIELD;
    if ((fpscr >> ENABLE_FIELD & cause) != 0) {
      bus.raise(Bus.Event.FPU_EXCEPTION);
    }
  }

  private boolean mode(int bit) {
    return (registers[FPSCR] & bit) != 0;
  }
}
