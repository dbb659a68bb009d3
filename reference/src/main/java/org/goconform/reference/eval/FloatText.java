package org.goconform.reference.eval;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/**
 * A way to write floats, as {@code strconv.FormatFloat} documents it.
 *
 * @param precision negative for the fewest digits that tell the float from all others
 */
record FloatText(char format, long precision, boolean single) {
  private static final int PLAIN_EXPONENT_FROM = -4;
  private static final int SHORTEST_PLAIN_EXPONENT_BELOW = 6;
  private static final int MOST_PRECISION = 2_000_000;
  private static final int FRACTION_BITS = 52;
  private static final int SINGLE_FRACTION_BITS = 23;

  String of(double wide) {
    double value = single ? (double) (float) wide : wide;
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
    }
    if (precision > MOST_PRECISION) {
      throw Host.refusal("a float with more than " + MOST_PRECISION + " digits");
    }
    double size = Math.abs(value);
    int digits = (int) Math.max(-1, precision);
    String text =
        switch (format) {
          case 'b' -> binary(size);
          case 'x', 'X' -> hexadecimal(size, digits);
          case 'e', 'E' -> scientific(rounded(size, digits < 0 ? -1 : digits + 1), digits);
          case 'f' ->
              (digits < 0
                      ? shortest(size)
                      : new BigDecimal(size).setScale(digits, RoundingMode.HALF_EVEN))
                  .toPlainString();
          case 'g', 'G' -> general(size, digits == 0 ? 1 : digits);
          default -> throw Host.refusal("the float format '" + format + "'");
        };
    return (Math.copySign(1, value) < 0 ? "-" : "")
        + (Character.isUpperCase(format) ? text.toUpperCase(Locale.ROOT) : text);
  }

  private String general(double size, int digits) {
    BigDecimal decimal = rounded(size, digits);
    int exponent = exponent(decimal);
    int below = digits < 0 ? SHORTEST_PLAIN_EXPONENT_BELOW : digits;
    return exponent >= PLAIN_EXPONENT_FROM && exponent < below
        ? decimal.toPlainString()
        : scientific(decimal, -1);
  }

  private static String scientific(BigDecimal decimal, int places) {
    int exponent = exponent(decimal);
    BigDecimal lead = decimal.movePointLeft(exponent).stripTrailingZeros();
    return (places < 0 ? lead : lead.setScale(places, RoundingMode.UNNECESSARY)).toPlainString()
        + 'e'
        + twoDigits(exponent);
  }

  private static int exponent(BigDecimal decimal) {
    return decimal.precision() - decimal.scale() - 1;
  }

  private static String twoDigits(int exponent) {
    return (exponent < 0 ? "-" : "+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
  }

  private BigDecimal rounded(double size, int digits) {
    return digits < 0
        ? shortest(size)
        : new BigDecimal(size)
            .round(new MathContext(digits, RoundingMode.HALF_EVEN))
            .stripTrailingZeros();
  }

  /** Before Java 19, {@code Double.toString} gives a digit too many now and then. */
  private BigDecimal shortest(double size) {
    BigDecimal exact = new BigDecimal(size);
    BigDecimal best = new BigDecimal(single ? Float.toString((float) size) : Double.toString(size));
    for (int digits = best.precision(); digits > 0; digits--) {
      BigDecimal near = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (!readsAs(near, size)) {
        // Above a power of two the floats lie twice as far apart as below it.
        near = exact.round(new MathContext(digits, RoundingMode.UP));
      }
      if (!readsAs(near, size)) {
        break;
      }
      best = near;
    }
    return best.stripTrailingZeros();
  }

  private boolean readsAs(BigDecimal decimal, double size) {
    return (single ? decimal.floatValue() : decimal.doubleValue()) == size;
  }

  private String binary(double size) {
    int exponent =
        single
            ? Math.max(Math.getExponent(size), Float.MIN_EXPONENT) - SINGLE_FRACTION_BITS
            : Math.max(Math.getExponent(size), Double.MIN_EXPONENT) - FRACTION_BITS;
    return (long) Math.scalb(size, -exponent) + (exponent < 0 ? "p" : "p+") + exponent;
  }

  private static String hexadecimal(double size, int digits) {
    int exponent =
        size == 0
            ? 0
            : size < Double.MIN_NORMAL
                ? Math.getExponent(Math.scalb(size, FRACTION_BITS)) - FRACTION_BITS
                : Math.getExponent(size);
    int kept = digits < 0 ? FRACTION_BITS / 4 : Math.min(digits, FRACTION_BITS / 4);
    long mantissa = (long) Math.rint(Math.scalb(size, 4 * kept - exponent));
    if (mantissa >> (4 * kept) > 1) {
      mantissa >>= 1;
      exponent++;
    }
    String all = size == 0 ? "0".repeat(kept + 1) : Long.toHexString(mantissa);
    String fraction =
        digits < 0
            ? all.substring(1).replaceFirst("0+$", "")
            : all.substring(1) + "0".repeat(digits - kept);
    return "0x"
        + all.charAt(0)
        + (fraction.isEmpty() ? "" : ".")
        + fraction
        + 'p'
        + twoDigits(exponent);
  }
}
