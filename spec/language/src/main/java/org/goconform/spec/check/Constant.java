package org.goconform.spec.check;

import java.math.BigInteger;

/** The exact value of a constant expression. */
sealed interface Constant {
  /** A boolean. */
  record Truth(boolean value) implements Constant {}

  /** A string, one {@code char} for each byte. */
  record Bytes(String value) implements Constant {}

  /** A number of any kind. */
  record Numeric(Rational real, Rational imaginary) implements Constant {
    static Numeric of(Rational real) {
      return new Numeric(real, Rational.ZERO);
    }

    static Numeric of(BigInteger value) {
      return of(Rational.of(value));
    }

    static Numeric of(long value) {
      return of(Rational.of(value));
    }

    boolean isReal() {
      return imaginary.signum() == 0;
    }

    boolean isInteger() {
      return isReal() && real.isInteger();
    }

    boolean isZero() {
      return isReal() && real.signum() == 0;
    }

    BigInteger integer() {
      return real.numerator();
    }
  }
}
