package org.goconform.spec.constants;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.goconform.spec.constants.Constant.Bytes;
import org.goconform.spec.constants.Constant.Numeric;
import org.goconform.spec.constants.Constant.Truth;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic on constants, and which types can hold them. */
public final class Constants {
  private Constants() {}

  /** The value as {@code type} holds it, or null if it is not representable there. */
  public static @Nullable Constant represent(Constant value, Basic type, WordSize word) {
    if (!(value instanceof Numeric number)) {
      return type == (value instanceof Truth ? Basic.BOOL : Basic.STRING) ? value : null;
    }
    if (type.isInteger()) {
      int bits = 8 * type.size(word) - (type.isSigned() ? 1 : 0);
      boolean inRange =
          number.integer().bitLength() <= bits && (type.isSigned() || number.real().signum() >= 0);
      return number.isInteger() && inRange ? value : null;
    }
    if (!type.isComplex() && !(type.isFloat() && number.isReal())) {
      return null;
    }
    boolean single = type == Basic.FLOAT32 || type == Basic.COMPLEX64;
    Rational real = number.real().rounded(single);
    Rational imaginary = number.imaginary().rounded(single);
    return real == null || imaginary == null ? null : new Numeric(real, imaginary);
  }

  public static BigInteger integers(BinaryOp operator, BigInteger x, BigInteger y) {
    return switch (operator) {
      case ADD -> x.add(y);
      case SUB -> x.subtract(y);
      case MUL -> x.multiply(y);
      case DIV -> x.divide(y);
      case REM -> x.remainder(y);
      case AND -> x.and(y);
      case OR -> x.or(y);
      case XOR -> x.xor(y);
      case AND_NOT -> x.andNot(y);
      case SHL -> x.shiftLeft(y.intValueExact());
      case SHR -> x.shiftRight(y.intValueExact());
      case LOGICAL_OR, LOGICAL_AND, EQ, NE, LT, LE, GT, GE ->
          throw new IllegalArgumentException(operator + " gives no number");
    };
  }

  /** One of the four operators that floating-point and complex numbers have. */
  public static Numeric fractions(BinaryOp operator, Numeric x, Numeric y) {
    Rational a = x.real();
    Rational b = x.imaginary();
    Rational c = y.real();
    Rational d = y.imaginary();
    return switch (operator) {
      case ADD -> new Numeric(a.plus(c), b.plus(d));
      case SUB -> new Numeric(a.minus(c), b.minus(d));
      case MUL -> new Numeric(a.times(c).minus(b.times(d)), a.times(d).plus(b.times(c)));
      default -> {
        Rational norm = c.times(c).plus(d.times(d));
        Numeric scaled = fractions(BinaryOp.MUL, x, new Numeric(c, d.negate()));
        yield new Numeric(scaled.real().over(norm), scaled.imaginary().over(norm));
      }
    };
  }

  /** Whether a comparison holds. */
  public static boolean holds(Constant x, BinaryOp comparison, Constant y) {
    int sign = compare(x, y);
    return switch (comparison) {
      case EQ -> sign == 0;
      case NE -> sign != 0;
      case LT -> sign < 0;
      case LE -> sign <= 0;
      case GT -> sign > 0;
      case GE -> sign >= 0;
      default -> throw new IllegalArgumentException(comparison + " compares nothing");
    };
  }

  /** The sign of x minus y. Values that have no order give zero or not. */
  public static int compare(Constant x, Constant y) {
    if (x instanceof Numeric a && y instanceof Numeric b) {
      int sign = a.real().compareTo(b.real());
      return sign != 0 ? sign : a.imaginary().compareTo(b.imaginary());
    }
    if (x instanceof Bytes a && y instanceof Bytes b) {
      return a.value().compareTo(b.value());
    }
    return x.equals(y) ? 0 : 1;
  }

  /** The UTF-8 bytes of a code point, or those of U+FFFD if the number is none. */
  public static String encode(BigInteger number) {
    boolean valid = number.bitLength() < Integer.SIZE && isCodePoint(number.intValue());
    byte[] bytes =
        Character.toString(valid ? number.intValue() : 0xFFFD).getBytes(StandardCharsets.UTF_8);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  public static boolean isCodePoint(int value) {
    return Character.isValidCodePoint(value)
        && (value < Character.MIN_SURROGATE || value > Character.MAX_SURROGATE);
  }
}
