package org.goconform.spec.check;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.goconform.spec.check.Constant.Bytes;
import org.goconform.spec.check.Constant.Numeric;
import org.goconform.spec.check.Constant.Truth;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic on constants, and which types can hold them. */
final class Constants {
  private Constants() {}

  /** The value as {@code type} holds it, or null if it is not representable there. */
  static @Nullable Constant represent(Constant value, Basic type, WordSize word) {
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

  /** The expression for a value that {@link #represent} gave. */
  static Expr lower(Constant value, Type type) {
    if (value instanceof Bytes bytes) {
      return new Expr.Text(type, bytes.value());
    }
    if (value instanceof Truth truth) {
      return new Expr.Constant(type, Value.Bool.of(truth.value()));
    }
    Numeric number = (Numeric) value;
    Basic basic = (Basic) type.underlying();
    if (basic.isInteger()) {
      return new Expr.Constant(type, new Value.Int(number.integer().longValue()));
    }
    double real = number.real().toDouble();
    return new Expr.Constant(
        type,
        basic.isFloat()
            ? new Value.Real(real)
            : new Value.Complex(real, number.imaginary().toDouble()));
  }

  static BigInteger integers(Operator operator, BigInteger x, BigInteger y) {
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
    };
  }

  /** One of the four operators that floating-point and complex numbers have. */
  static Numeric fractions(Operator operator, Numeric x, Numeric y) {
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
        Numeric scaled = fractions(Operator.MUL, x, new Numeric(c, d.negate()));
        yield new Numeric(scaled.real().over(norm), scaled.imaginary().over(norm));
      }
    };
  }

  /** The sign of x minus y. Values that have no order give zero or not. */
  static int compare(Constant x, Constant y) {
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
  static String encode(BigInteger number) {
    boolean valid = number.bitLength() < Integer.SIZE && isCodePoint(number.intValue());
    byte[] bytes =
        Character.toString(valid ? number.intValue() : 0xFFFD).getBytes(StandardCharsets.UTF_8);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  static boolean isCodePoint(int value) {
    return Character.isValidCodePoint(value)
        && (value < Character.MIN_SURROGATE || value > Character.MAX_SURROGATE);
  }
}
