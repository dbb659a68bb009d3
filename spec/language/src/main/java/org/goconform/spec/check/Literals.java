package org.goconform.spec.check;

import java.math.BigInteger;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.constants.Constant.Bytes;
import org.goconform.spec.constants.Constant.Numeric;
import org.goconform.spec.constants.Constants;
import org.goconform.spec.syntax.Expression.Literal;

/** The value of a literal. */
final class Literals {
  private static final String ESCAPES = "abfnrtv\\";
  private static final String ESCAPED = "\007\b\f\n\r\t\013\\";

  private final Context context;
  private final Literal node;
  private final String text;
  private int position = 1;

  /** Whether the character last read was an escape that stands for one byte. */
  private boolean isByte;

  private Literals(Literal node, Context context) {
    this.context = context;
    this.node = node;
    text = node.text();
  }

  static Constant value(Literal node, Context context) {
    if (node.kind() == Literal.Kind.STRING) {
      return new Literals(node, context).string();
    }
    if (node.kind() == Literal.Kind.RUNE) {
      return new Literals(node, context).rune();
    }
    return isPlainDecimal(node.text())
        ? Numeric.of(Long.parseLong(node.text()))
        : NumberLiterals.value(node, context);
  }

  private static boolean isPlainDecimal(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return text.length() == 1 || (text.length() < 19 && text.charAt(0) != '0');
  }

  private Constant string() {
    StringBuilder bytes = new StringBuilder(text.length());
    while (position < text.length() - 1) {
      int c = character();
      if (isByte || c < 0x80) {
        bytes.append((char) c);
      } else {
        bytes.append(Constants.encode(BigInteger.valueOf(c)));
      }
    }
    return new Bytes(bytes.toString());
  }

  private Constant rune() {
    int value = character();
    if (position != text.length() - 1) {
      throw context.error(node, "a rune literal holds exactly one character");
    }
    return Numeric.of(value);
  }

  private int character() {
    int c = text.codePointAt(position);
    position += Character.charCount(c);
    isByte = false;
    int value = c == '\\' && text.charAt(0) != '`' ? escape() : c;
    if (!Constants.isCodePoint(value)) {
      throw context.error(node, "invalid Unicode code point in a literal");
    }
    return value;
  }

  private int escape() {
    char c = text.charAt(position++);
    if (c == text.charAt(0)) {
      return c;
    }
    if (ESCAPES.indexOf(c) >= 0) {
      return ESCAPED.charAt(ESCAPES.indexOf(c));
    }
    if (c == 'u' || c == 'U') {
      return digits(c == 'u' ? 4 : 8, 16);
    }
    isByte = true;
    if (c == 'x') {
      return digits(2, 16);
    }
    position--;
    int octal = digits(3, 8);
    if (octal > 0xFF) {
      throw context.error(node, "octal escape value " + octal + " is over 255");
    }
    return octal;
  }

  private int digits(int count, int radix) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      char c = text.charAt(position++);
      int digit = c < 0x80 ? Character.digit(c, radix) : -1;
      if (digit < 0) {
        throw context.error(node, "invalid escape in a literal");
      }
      value = value * radix + digit;
    }
    return value;
  }
}
