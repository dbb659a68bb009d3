package org.goconform.spec.constants;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An exact number in lowest terms, with a positive denominator. */
public record Rational(BigInteger numerator, BigInteger denominator)
    implements Comparable<Rational> {
  public static final Rational ZERO = of(0);

  public static Rational of(long value) {
    return of(BigInteger.valueOf(value));
  }

  public static Rational of(BigInteger value) {
    return new Rational(value, BigInteger.ONE);
  }

  public static Rational of(BigInteger numerator, BigInteger denominator) {
    if (denominator.equals(BigInteger.ONE)) {
      return of(numerator);
    }
    BigInteger common = numerator.gcd(denominator);
    common = denominator.signum() < 0 ? common.negate() : common;
    return new Rational(numerator.divide(common), denominator.divide(common));
  }

  /** {@code mantissa} times {@code base} to the power of {@code exponent}. */
  public static Rational scaled(BigInteger mantissa, int base, int exponent) {
    BigInteger power = BigInteger.valueOf(base).pow(Math.abs(exponent));
    return exponent < 0 ? of(mantissa, power) : of(mantissa.multiply(power));
  }

  public boolean isInteger() {
    return denominator.equals(BigInteger.ONE);
  }

  public int signum() {
    return numerator.signum();
  }

  public int bitLength() {
    return Math.max(numerator.abs().bitLength(), denominator.bitLength());
  }

  public Rational negate() {
    return new Rational(numerator.negate(), denominator);
  }

  public Rational plus(Rational other) {
    return of(
        numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
        denominator.multiply(other.denominator));
  }

  public Rational minus(Rational other) {
    return plus(other.negate());
  }

  public Rational times(Rational other) {
    return of(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
  }

  public Rational over(Rational other) {
    return of(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
  }

  /** The nearest {@code float32} or {@code float64}, ties to even, or null if that is infinite. */
  public @Nullable Rational rounded(boolean single) {
    int precision = single ? 24 : 53;
    if (isInteger() && bitLength() <= precision) {
      return this;
    }
    BigInteger magnitude = numerator.abs();
    int exponent = magnitude.bitLength() - denominator.bitLength();
    if (magnitude
            .shiftLeft(Math.max(0, -exponent))
            .compareTo(denominator.shiftLeft(Math.max(0, exponent)))
        < 0) {
      exponent--;
    }
    int largest = single ? Float.MAX_EXPONENT : Double.MAX_EXPONENT;
    int unit = Math.max(exponent, 1 - largest) - (precision - 1);
    BigInteger divisor = denominator.shiftLeft(Math.max(0, unit));
    BigInteger[] units = magnitude.shiftLeft(Math.max(0, -unit)).divideAndRemainder(divisor);
    int half = units[1].shiftLeft(1).compareTo(divisor);
    boolean up = half > 0 || (half == 0 && units[0].testBit(0));
    BigInteger mantissa = up ? units[0].add(BigInteger.ONE) : units[0];
    if (mantissa.bitLength() + unit > largest + 1) {
      return null;
    }
    return scaled(signum() < 0 ? mantissa.negate() : mantissa, 2, unit);
  }

  /** The value of a number that {@link #rounded} gave, whose denominator is a power of two. */
  public double toDouble() {
    return Math.scalb(numerator.doubleValue(), 1 - denominator.bitLength());
  }

  @Override
  public int compareTo(Rational other) {
    return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
  }
}
