package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.bool;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.literal;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.kit.Go;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.WordSize;

/** Constants at the edges of types, and near those that the program has already. */
final class Constants {
  private static final List<String> LETTERS =
      List.of("a", "b", "c", "z", "0", "é", "ß", "λ", "я", "世", "€", "😀");

  private static final int FAVOURITES = 6;

  private final Sketch sketch;
  private final List<Long> numbers = new ArrayList<>(List.of(0L));
  private final List<String> texts = new ArrayList<>(List.of(""));

  /** Most numbers stay next to the first few, so that a short table of inputs meets them all. */
  private boolean close;

  Constants(Sketch sketch) {
    this.sketch = sketch;
  }

  /** The width that the type has at least. */
  static int bits(Type type) {
    return type.underlying() instanceof Basic basic
        ? Byte.SIZE * basic.size(WordSize.BITS_32)
        : Byte.SIZE;
  }

  /** An untyped constant that the integer type can hold on either word size. */
  Expression of(Type type) {
    return spelt(type, number(type));
  }

  Expression nonZero(Type type) {
    long number = number(type);
    return spelt(type, number == 0 ? sketch.dice.pick(3, 5, 7, 10) : number);
  }

  void keepClose() {
    close = true;
  }

  List<Long> favourites() {
    return numbers.stream().distinct().limit(FAVOURITES).toList();
  }

  long remember(Type type, long number) {
    numbers.add(wrapped(type, number));
    return wrapped(type, number);
  }

  long number(Type type) {
    Dice dice = sketch.dice;
    if (close && numbers.size() > FAVOURITES && dice.flip()) {
      return wrapped(type, dice.pick(favourites()) + dice.pick(0, 0, 1, -1));
    }
    int bits = bits(type);
    long power = 1L << dice.below(bits);
    long number =
        switch (dice.below(12)) {
          case 0, 1, 2 -> dice.below(5);
          case 3 -> dice.between(-3, 20);
          case 4, 5 -> dice.pick(numbers) + dice.between(-1, 1);
          case 6 -> power;
          case 7 -> dice.pick(power - 1, power + 1, -power, 3 * power, 9 * power);
          case 8 -> (1L << dice.pick(7, 8, 15, 16, 31, 32)) - dice.below(2);
          case 9 -> (type.isSigned() ? 1L << (bits - 1) : 0) + dice.between(-3, 2);
          case 10 -> dice.between(2, 100);
          default -> dice.flip() ? -1 : dice.bits() >> dice.below(Long.SIZE);
        };
    return remember(type, number);
  }

  static long wrapped(Type type, long number) {
    int spare = Long.SIZE - bits(type);
    if (type instanceof TypeParameter) {
      return number & Byte.MAX_VALUE;
    }
    return type.isSigned() ? number << spare >> spare : number << spare >>> spare;
  }

  static Expression spelt(Type type, long number) {
    return number < 0 && !type.isSigned()
        ? literal(Expression.Literal.Kind.INT, Long.toUnsignedString(number))
        : integer(number);
  }

  /** So far inside the greatest or the least value that the type has on the target. */
  static Expression limit(Type type, boolean greatest, int inside) {
    if (type.underlying() instanceof Basic basic
        && basic.isWordSized()
        && (greatest || basic.isSigned())) {
      Expression most = type.isSigned() ? go("_1(^uint(0) >> 1)", type) : go("^_1(0)", type);
      return greatest ? go("_1 - _2", most, inside) : go("_2 - _1 - 1", most, inside);
    }
    long least = type.isSigned() ? 1L << (bits(type) - 1) : 0;
    return typed(type, spelt(type, wrapped(type, greatest ? least - 1 - inside : least + inside)));
  }

  /** A constant of just this boolean, numeric or string type. */
  Expression typed(Type type) {
    Dice dice = sketch.dice;
    if (type.isInteger()) {
      return dice.oneIn(12) ? limit(type, dice.flip(), dice.below(3)) : typed(type, of(type));
    }
    Expression untyped =
        type.isString()
            ? quoted(text())
            : type.isBoolean()
                ? bool(dice.flip())
                : go("_1 / 4.0", dice.pick(0, 1, 2, 4, 8, -4, dice.between(-99, 99)));
    return typed(type, untyped);
  }

  static Expression typed(Type type, Expression untyped) {
    return type == Basic.INT || type == Basic.STRING || type == Basic.BOOL
        ? untyped
        : convert(type, untyped);
  }

  /** Valid UTF-8, at times a part of an earlier text or as long as a compiler's buffer. */
  String text() {
    Dice dice = sketch.dice;
    String text;
    if (dice.oneIn(6)) {
      text = dice.flip() ? dice.pick(texts) : nearly(dice.pick(texts));
    } else if (dice.oneIn(4)) {
      int[] known = dice.pick(texts).codePoints().toArray();
      int from = dice.edgy(0, known.length);
      text = new String(known, from, dice.edgy(0, known.length - from));
    } else {
      List<String> letters =
          dice.pick(LETTERS, LETTERS.subList(0, 5), LETTERS.subList(5, LETTERS.size()));
      text =
          String.join(
              "",
              dice.several(
                  dice.oneIn(10) ? dice.around(16, 32) : dice.between(2, 9),
                  () -> dice.pick(letters)));
    }
    texts.add(text);
    return text;
  }

  /** The text with one letter changed, added or dropped. */
  String nearly(String text) {
    Dice dice = sketch.dice;
    int at = text.offsetByCodePoints(0, dice.edgy(0, text.codePointCount(0, text.length())));
    int end = at == text.length() || dice.oneIn(5) ? at : text.offsetByCodePoints(at, 1);
    return text.substring(0, at)
        + (dice.oneIn(6) ? "" : dice.pick(dice.oneIn(4) ? LETTERS : LETTERS.subList(0, 5)))
        + text.substring(end);
  }

  static Expression quoted(String text) {
    return literal(Expression.Literal.Kind.STRING, Go.quote(text));
  }
}
