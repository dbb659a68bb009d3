package org.goconform.spec.check;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.constants.Constant.Numeric;
import org.goconform.spec.constants.Rational;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Feature;

/** The values of integer, floating-point and imaginary literals. */
final class NumberLiterals {
  private static final int LONGEST = 2000;
  private static final int LARGEST_EXPONENT = 1_000_000;
  private static final Pattern MISPLACED_UNDERSCORE = Pattern.compile("(?<![\\dbox])_|_(?!\\d)");
  private static final Pattern MISPLACED_IN_HEX = Pattern.compile("(?<![\\da-fx])_|_(?![\\da-f])");
  private static final Pattern DECIMAL =
      Pattern.compile("(?=\\.?\\d)(\\d*)\\.?(\\d*)(?:e([+-]?\\d+))?");
  private static final Pattern HEX =
      Pattern.compile("0x(?=\\.?[\\da-f])([\\da-f]*+)\\.?([\\da-f]*+)p([+-]?\\d+)");

  private NumberLiterals() {}

  /** Reads any literal. {@link Literals} takes plain decimal integers itself. */
  static Numeric value(Literal node, Context context) {
    if (node.text().length() > LONGEST) {
      throw context.error(node, "the number is longer than " + LONGEST + " characters");
    }
    String spelt = node.text().toLowerCase(Locale.ROOT);
    boolean imaginary = node.kind() == Literal.Kind.IMAGINARY;
    boolean hex = spelt.startsWith("0x");
    int radix = hex ? 16 : spelt.startsWith("0b") ? 2 : spelt.startsWith("0o") ? 8 : 10;
    String text = spelt.substring(0, spelt.length() - (imaginary ? 1 : 0)).replace("_", "");
    boolean separated = spelt.contains("_");
    if (separated || radix < 10 || (hex && node.kind() != Literal.Kind.INT)) {
      context.uses(Feature.NUMBER_LITERALS);
    }
    try {
      if ((separated && (hex ? MISPLACED_IN_HEX : MISPLACED_UNDERSCORE).matcher(spelt).find())
          || node.text().chars().anyMatch(c -> c > 'z')) {
        throw new NumberFormatException();
      }
      Rational value;
      if (radix != 10 && node.kind() != Literal.Kind.FLOAT && !text.contains("p")) {
        value = Rational.of(new BigInteger(text.substring(2), radix));
      } else if (node.kind() == Literal.Kind.INT) {
        value = Rational.of(new BigInteger(text, text.startsWith("0") ? 8 : 10));
      } else {
        value = fraction(text, hex, node, context);
      }
      return imaginary ? new Numeric(Rational.ZERO, value) : Numeric.of(value);
    } catch (NumberFormatException malformed) {
      throw context.error(node, "invalid number %s", node);
    }
  }

  private static Rational fraction(String text, boolean hex, Literal node, Context context) {
    Matcher parts = (hex ? HEX : DECIMAL).matcher(text);
    if (!parts.matches()) {
      throw new NumberFormatException();
    }
    BigInteger exponent = new BigInteger(parts.group(3) == null ? "0" : parts.group(3));
    if (exponent.abs().compareTo(BigInteger.valueOf(LARGEST_EXPONENT)) > 0) {
      throw context.error(node, "the exponent is larger than " + LARGEST_EXPONENT);
    }
    context.spend(node, 12L * Math.abs(exponent.intValue()));
    BigInteger digits = new BigInteger(parts.group(1) + parts.group(2), hex ? 16 : 10);
    int scale = exponent.intValue() - parts.group(2).length() * (hex ? 4 : 1);
    return Rational.scaled(digits, hex ? 2 : 10, scale);
  }
}
