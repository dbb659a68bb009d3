package org.goconform.properties.rules;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class StringLiteralProperties extends Conformance {
  private static final String SHORT_ESCAPES = "abfnrtv\\\"";
  private static final String THEIR_BYTES = "\007\b\f\n\r\t\013\\\"";

  /** Letters with an accent in one code point or two, a ligature, and wider encodings. */
  private static final List<String> CHARACTERS =
      List.of("e", "\u00e9", "e\u0301", "\ufb01", "\u212b", "\u4e16", "\ud83d\ude00");

  /** Part of a literal, and the bytes that it stands for. */
  private record Piece(String source, Text value) {
    static Piece plain(String source) {
      return new Piece(source, Text.ofRunes(source.codePoints().boxed().toList()));
    }
  }

  private void checkLiteral(Script go, String quote, List<Piece> pieces) {
    Text value = pieces.stream().map(Piece::value).reduce(new Text(""), Text::plus);

    go.let(
        "s",
        "string",
        "$1$2$1",
        quote,
        pieces.stream().map(Piece::source).collect(Collectors.joining()));
    value.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(value.lines()));
  }

  @Property
  @Rule("string.literal.raw")
  void aRawLiteralKeepsEverythingButCarriageReturns(@ForAll Script go, @ForAll Dice dice) {
    checkLiteral(
        go,
        "`",
        dice.several(
            dice.between(1, 4),
            () ->
                dice.oneIn(5)
                    ? new Piece("\r\n", new Text("\n"))
                    : Piece.plain(
                        dice.pick("\\n", "\\x41", "\\", "\"", "\n", "\t", "//", "a", "\u00e9"))));
  }

  @Property
  @Rule("string.literal.byte-escapes")
  void anOctalOrHexEscapeIsExactlyOneByte(@ForAll Script go, @ForAll Dice dice) {
    checkLiteral(
        go,
        "\"",
        dice.several(
            dice.between(1, 4),
            () -> {
              int value = dice.below(256);
              String escape =
                  dice.flip()
                      ? "\\x" + HexFormat.of().toHexDigits((byte) value)
                      : "\\" + Integer.toOctalString(512 + value).substring(1);
              // A digit after the escape is a character of its own.
              String digit = dice.pick("", "7");
              return new Piece(escape + digit, new Text((char) value + digit));
            }));
  }

  @Property
  @Rule("string.literal.code-points")
  void anyOtherEscapeOrCharacterIsTheUtf8OfItsCodePoint(@ForAll Script go, @ForAll Dice dice) {
    checkLiteral(
        go,
        "\"",
        dice.several(
            dice.between(1, 3),
            () -> {
              int rune = Text.rune(dice);
              int escape = dice.below(SHORT_ESCAPES.length());
              String digits = HexFormat.of().toHexDigits(rune);
              return switch (dice.below(3)) {
                case 0 ->
                    new Piece(
                        "\\" + SHORT_ESCAPES.charAt(escape),
                        new Text(THEIR_BYTES.substring(escape, escape + 1)));
                case 1 ->
                    new Piece(
                        rune <= 0xFFFF && dice.flip()
                            ? "\\u" + digits.substring(4)
                            : "\\U" + digits,
                        Text.ofRunes(List.of(rune)));
                default -> Piece.plain(dice.pick(CHARACTERS));
              };
            }));
  }
}
