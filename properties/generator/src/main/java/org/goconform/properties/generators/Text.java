package org.goconform.properties.generators;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goconform.properties.kit.Go;

/**
 * The value of a Go string.
 *
 * @param bytes one {@code char} for each byte
 */
public record Text(String bytes) implements Comparable<Text> {
  public static final int REPLACEMENT = 0xFFFD;

  /** Where the length or the validity of an encoding changes. */
  private static final int[] RUNE_EDGES = {
    0x1, 0x80, 0x800, 0xD7FE, 0xE001, 0xFFFD, 0x10000, 0x10FFFE
  };

  /** Lower-case letters. */
  public static Text letters(Dice dice, int length) {
    return new Text(
        String.join("", dice.several(length, () -> Character.toString(dice.between('a', 'z')))));
  }

  /** Mostly letters, often about as many as fit a 32-byte buffer; else any bytes. */
  public static Text any(Dice dice, int atLeast) {
    if (dice.oneIn(4)) {
      return dice.oneIn(3) ? ofRunes(runes(dice, atLeast)) : binary(dice, dice.length(atLeast));
    }
    return letters(dice, dice.oneIn(5) ? dice.around(16, 32, 64) : dice.length(atLeast));
  }

  /** Bytes of any value, among them many that C or a signed comparison gets wrong. */
  public static Text binary(Dice dice, int length) {
    return new Text(
        String.join(
            "",
            dice.several(
                length,
                () ->
                    Character.toString(
                        dice.flip() ? dice.below(256) : dice.pick(0, 0, 0x7f, 0x80, 0xff)))));
  }

  /** A valid code point of any encoded length. */
  public static int rune(Dice dice) {
    return switch (dice.below(6)) {
      case 0 -> dice.between(0, 0x7f);
      case 1 -> dice.between(0x80, 0x7ff);
      case 2 -> dice.flip() ? dice.between(0x800, 0xD7FF) : dice.between(0xE000, 0xFFFF);
      case 3 -> dice.between(0x10000, 0x10FFFF);
      default -> dice.around(RUNE_EDGES);
    };
  }

  /** Valid code points, now and then about as many as fit a 32-rune buffer. */
  public static List<Integer> runes(Dice dice, int atLeast) {
    return dice.several(
        dice.oneIn(25) ? dice.around(32) : atLeast + dice.below(6), () -> rune(dice));
  }

  /** The UTF-8 of each number, or of U+FFFD if it is no code point or a surrogate. */
  public static Text ofRunes(List<? extends Number> runes) {
    StringBuilder text = new StringBuilder();
    for (Number rune : runes) {
      long n = rune.longValue();
      boolean valid =
          n >= 0
              && n <= Character.MAX_CODE_POINT
              && (n < Character.MIN_SURROGATE || n > Character.MAX_SURROGATE);
      text.appendCodePoint(valid ? (int) n : REPLACEMENT);
    }
    return of(text.toString().getBytes(StandardCharsets.UTF_8));
  }

  static Text ofBytes(List<Integer> bytes) {
    StringBuilder text = new StringBuilder(bytes.size());
    bytes.forEach(text::appendCodePoint);
    return new Text(text.toString());
  }

  public static Text join(List<Text> texts) {
    return texts.stream().reduce(new Text(""), Text::plus);
  }

  static Text of(byte[] bytes) {
    return new Text(new String(bytes, StandardCharsets.ISO_8859_1));
  }

  /** The code points by their offsets. A byte that starts no valid sequence is one U+FFFD. */
  public Map<Integer, Integer> decoded() {
    byte[] raw = bytes.getBytes(StandardCharsets.ISO_8859_1);
    Map<Integer, Integer> runes = new LinkedHashMap<>();
    for (int at = 0; at < raw.length; ) {
      int rune =
          new String(raw, at, Math.min(4, raw.length - at), StandardCharsets.UTF_8).codePointAt(0);
      String encoded = ofRunes(List.of(rune)).bytes;
      runes.put(at, rune);
      at += bytes.startsWith(encoded, at) ? encoded.length() : 1;
    }
    return runes;
  }

  /** The code points that a range yields. */
  public List<Integer> runes() {
    return List.copyOf(decoded().values());
  }

  /** The value of one byte. */
  public int at(int index) {
    return bytes.charAt(index);
  }

  public int length() {
    return bytes.length();
  }

  public Text plus(Text more) {
    return new Text(bytes + more.bytes);
  }

  public Text slice(int low, int high) {
    return new Text(bytes.substring(low, high));
  }

  /** The bytes as the elements of a {@code []byte}. */
  public Row row() {
    return new Row(GoTypes.BYTE, bytes.chars().boxed().toList());
  }

  public String literal() {
    return Go.quote(bytes.getBytes(StandardCharsets.ISO_8859_1));
  }

  /** Declares a string: a constant's bytes, a copy on the heap, or part of a longer string. */
  public Text declare(Script go, String name) {
    Dice dice = go.dice();
    switch (dice.below(4)) {
      case 0 -> go.let(name, "string", "string([]byte($1))", literal());
      case 1 -> {
        // What follows would complete a cut-off sequence for a decoder that reads past the end.
        int skipped = dice.between(0, 3);
        Text whole =
            new Text("pad").slice(0, skipped).plus(this).plus(new Text("\u0090\u0090\u0090"));
        go.let(name, "string", "$1[$2:$3]", whole.literal(), skipped, skipped + length());
      }
      default -> go.let(name, "string", literal());
    }
    return this;
  }

  /** An expression for this string: a constant, or a variable that holds it. */
  public String operand(Script go) {
    if (go.dice().oneIn(3)) {
      return literal();
    }
    String name = go.name("s");
    declare(go, name);
    return name;
  }

  /** Prints a string variable that should have this value, as {@link #lines} has it. */
  public void print(Script go, String name) {
    if (isPrintable()) {
      go.then("println($1, len($1))", name);
    } else {
      go.then("for i := 0; i < len($1); i++ {\nprintln($1[i])\n}", name);
    }
  }

  /** Letters and their number on one line, or other bytes as numbers on a line each. */
  public List<String> lines() {
    return isPrintable() ? List.of(bytes + " " + length()) : row().lines();
  }

  private boolean isPrintable() {
    return !bytes.isEmpty() && bytes.chars().allMatch(c -> c >= 'a' && c <= 'z');
  }

  /** The order of Go's string comparison. */
  @Override
  public int compareTo(Text other) {
    return bytes.compareTo(other.bytes);
  }
}
