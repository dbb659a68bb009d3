package org.goconform.reference.judge;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.goconform.reference.hooks.Numeral;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.values.Spread;
import org.goconform.spec.values.Value;

/** Finds where in an output a piece may end, whose form Go leaves open. */
final class Forms {
  private static final String FLOAT = "(?:\\d+(?:\\.\\d*)?(?:e[+-]?\\d{1,4})?|inf(?:inity)?|nan)";
  private static final Pattern REAL = Pattern.compile("(?i)[+-]?" + FLOAT);
  private static final Pattern COMPLEX =
      Pattern.compile("(?i)\\(?([+-]?" + FLOAT + ")\\+?([+-]?" + FLOAT + ")i\\)?");
  private static final Pattern ADDRESS = Pattern.compile("0x[1-9a-f][0-9a-f]{0,15}");
  private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,19}");

  /** A float64 in plain notation has a little over 300 digits. */
  private static final int LONGEST_NUMBER = 700;

  /** A shorter number has only dropped the zeros at its end, as {@code %g} does. */
  private static final int FEWEST_DIGITS = 6;

  /**
   * The last places that a printer may lose if it scales the number in its own type, as gc's did.
   */
  private static final int PLACES_OF_SCALING = 4;

  private static final double DOUBLE_SCALING = 1e-13;

  private Forms() {}

  /** Gives {@code end} each place at which the piece may end if it starts at {@code start}. */
  static void ends(Piece piece, String output, int start, IntConsumer end) {
    switch (piece.form()) {
      case EXACT -> {
        if (output.startsWith(piece.text(), start)) {
          end.accept(start + piece.text().length());
        }
      }
      case WORDS ->
          IntStream.rangeClosed(start, endOf(output, start, '\n', output.length())).forEach(end);
      case ANYTHING -> IntStream.rangeClosed(start, output.length()).forEach(end);
      case LINES ->
          IntStream.rangeClosed(start, output.length())
              .filter(at -> at == start || output.charAt(at - 1) == '\n')
              .forEach(end);
      case INTEGER, BOOLEAN, SINGLE, DOUBLE, NUMERAL, ADDRESS -> {
        int last =
            endOf(
                output,
                start,
                ' ',
                endOf(output, start, '\n', Math.min(output.length(), start + LONGEST_NUMBER)));
        IntStream.rangeClosed(start + 1, last)
            .filter(at -> isWord(piece, output.substring(start, at)))
            .forEach(end);
      }
    }
  }

  /** Whether all starts but the first add nothing to the ends of a piece. */
  static boolean spansLines(Piece piece) {
    return piece.form() == Piece.Form.ANYTHING || piece.form() == Piece.Form.LINES;
  }

  private static int endOf(String output, int start, char stop, int limit) {
    int at = start;
    while (at < limit && output.charAt(at) != stop) {
      at++;
    }
    return at;
  }

  private static boolean isWord(Piece piece, String word) {
    if (piece.form() == Piece.Form.BOOLEAN) {
      return word.equals("true") || word.equals("false");
    }
    if (piece.form() == Piece.Form.ADDRESS) {
      return ADDRESS.matcher(word).matches();
    }
    if (piece.value() instanceof Numeral numeral) {
      return numeral.mayBe(word);
    }
    if (piece.value() instanceof Doubt doubt) {
      return INTEGER.matcher(word).matches() && doubt.allows(new BigInteger(word).longValue());
    }
    boolean single = piece.form() == Piece.Form.SINGLE;
    if (piece.value() instanceof Value.Complex z) {
      Matcher parts = COMPLEX.matcher(word);
      return word.startsWith("(") == word.endsWith(")")
          && parts.matches()
          && shows(parts.group(1), z.realPart(), single)
          && shows(parts.group(2), z.imaginaryPart(), single);
    }
    return REAL.matcher(word).matches()
        && shows(word, (Value.Real) Objects.requireNonNull(piece.value()), single);
  }

  /** Whether a number is the float, to the precision at which it is printed. */
  private static boolean shows(String number, Value.Real real, boolean single) {
    String lower = number.toLowerCase(Locale.ROOT);
    double value = real.value();
    if (lower.contains("n") || !Double.isFinite(value)) {
      return lower.endsWith("nan")
          ? Double.isNaN(value)
          : lower.contains("inf")
              && Double.isInfinite(value)
              && lower.startsWith("-") == (value < 0);
    }
    BigDecimal printed = new BigDecimal(lower);
    double got = single ? printed.floatValue() : printed.doubleValue();
    if (got == value) {
      return true;
    }
    boolean fixed = !lower.contains("e") && printed.scale() >= FEWEST_DIGITS;
    int dropped = fixed ? 0 : Math.max(0, FEWEST_DIGITS - printed.precision());
    double half =
        printed.signum() == 0 && !fixed
            ? 0
            : printed.ulp().movePointLeft(dropped).doubleValue() / 2;
    double scaling =
        single ? PLACES_OF_SCALING * Math.ulp((float) value) : DOUBLE_SCALING * Math.abs(value);
    // A printer with all the digits of a number does not scale it.
    double slack =
        half + (lower.contains("e") && printed.precision() == FEWEST_DIGITS + 1 ? scaling : 0);
    Spread spread =
        real.spread() != null && real.spread().isBounded() ? real.spread() : new Spread(0, 0, true);
    double off = printed.subtract(new BigDecimal(value)).doubleValue();
    return off >= spread.below() - slack && off <= spread.above() + slack;
  }
}
