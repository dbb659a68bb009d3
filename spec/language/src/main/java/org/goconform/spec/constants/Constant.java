package org.goconform.spec.constants;

import java.math.BigInteger;
import java.util.stream.LongStream;

/** The exact value of a constant expression. */
public sealed interface Constant {
  /** A boolean. */
  record Truth(boolean value) implements Constant {}

  /** A string, one {@code char} for each byte. */
  record Bytes(String value) implements Constant {}

  /** A number of any kind. */
  record Numeric(Rational real, Rational imaginary) implements Constant {
    private static final Numeric[] SMALL =
        LongStream.range(0, 1024).mapToObj(value -> of(Rational.of(value))).toArray(Numeric[]::new);

    public static Numeric of(Rational real) {
      return new Numeric(real, Rational.ZERO);
    }

    public static Numeric of(BigInteger value) {
      return of(Rational.of(value));
    }

    public static Numeric of(long value) {
      return value >= 0 && value < SMALL.length ? SMALL[(int) value] : of(Rational.of(value));
    }

    public boolean isReal() {
      return imaginary.signum() == 0;
    }

    public boolean isInteger() {
      return isReal() && real.isInteger();
    }

    public boolean isZero() {
      return isReal() && real.signum() == 0;
    }

    public int bitLength() {
      return Math.max(real.bitLength(), imaginary.bitLength());
    }

    public BigInteger integer() {
      return real.numerator();
    }
  }
}
