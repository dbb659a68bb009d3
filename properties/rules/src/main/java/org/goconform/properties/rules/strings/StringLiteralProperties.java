package org.goconform.properties.rules.strings;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.generators.Texts;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class StringLiteralProperties extends Conformance {
  private static final String SHORT_ESCAPES = "abfnrtv\\\"";
  private static final String THEIR_BYTES = "\007\b\f\n\r\t\013\\\"";

  /** Letters with an accent in one code point or two, a ligature, and wider encodings. */
  private static final List<String> CHARACTERS =
      List.of("e", "\u00e9", "e\u0301", "\ufb01", "\u212b", "\u4e16", "\ud83d\ude00");

  /** Part of a literal, and the bytes that it stands for. */
  record Piece(String source, Text value) {
    static Piece plain(String source) {
      return new Piece(source, Text.ofRunes(source.codePoints().boxed().toList()));
    }
  }

  private void checkLiteral(Script go, String quote, List<Piece> pieces) {
    Text value = Text.join(pieces.stream().map(Piece::value).toList());

    go.let(
        "s",
        "string",
        "$1$2$1",
        quote,
        pieces.stream().map(Piece::source).collect(Collectors.joining()));
    value.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(value.lines()));
  }

  @Provide
  Arbitrary<List<Piece>> rawPieces() {
    Arbitrary<Piece> kept =
        Arbitraries.of("\\n", "\\x41", "\\", "\"", "\n", "\t", "//", "a", "\u00e9")
            .map(Piece::plain);
    return Mixtures.mostly(kept, 5, Arbitraries.just(new Piece("\r\n", new Text("\n"))))
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Property
  @Rule("string.literal.raw")
  void aRawLiteralKeepsEverythingButCarriageReturns(
      @ForAll("rawPieces") List<Piece> pieces, @ForAll Script go) {
    checkLiteral(go, "`", pieces);
  }

  /** A digit after an escape is a character of its own. */
  @Provide
  Arbitrary<List<Piece>> byteEscapes() {
    Arbitrary<Piece> escapes =
        Combinators.combine(
                Numbers.between(0, 0xff), Arbitraries.of(true, false), Arbitraries.of("", "7"))
            .as(
                (value, hex, digit) ->
                    new Piece(
                        byteEscape(value, hex) + digit,
                        new Text(Character.toString(value) + digit)));
    return escapes.list().ofMinSize(1).ofMaxSize(4);
  }

  private static String byteEscape(int value, boolean hex) {
    return hex
        ? "\\x" + HexFormat.of().toHexDigits((byte) value)
        : "\\" + Integer.toOctalString(512 + value).substring(1);
  }

  @Property
  @Rule("string.literal.byte-escapes")
  void anOctalOrHexEscapeIsExactlyOneByte(
      @ForAll("byteEscapes") List<Piece> pieces, @ForAll Script go) {
    checkLiteral(go, "\"", pieces);
  }

  @Provide
  Arbitrary<List<Piece>> codePoints() {
    Arbitrary<Piece> shortEscapes =
        Numbers.between(0, SHORT_ESCAPES.length() - 1)
            .map(
                i ->
                    new Piece(
                        "\\" + SHORT_ESCAPES.charAt(i), new Text(THEIR_BYTES.substring(i, i + 1))));
    Arbitrary<Piece> numbered =
        Combinators.combine(Texts.runes(), Arbitraries.of(true, false))
            .as((rune, wide) -> new Piece(runeEscape(rune, wide), Text.ofRunes(List.of(rune))));
    Arbitrary<Piece> characters = Arbitraries.of(CHARACTERS).map(Piece::plain);
    return Mixtures.lists(
        Arbitraries.oneOf(shortEscapes, numbered, characters), Numbers.between(1, 3));
  }

  private static String runeEscape(int rune, boolean wide) {
    String digits = HexFormat.of().toHexDigits(rune);
    return (wide || rune > 0xFFFF) ? "\\U" + digits : "\\u" + digits.substring(4);
  }

  @Property
  @Rule("string.literal.code-points")
  void anyOtherEscapeOrCharacterIsTheUtf8OfItsCodePoint(
      @ForAll("codePoints") List<Piece> pieces, @ForAll Script go) {
    checkLiteral(go, "\"", pieces);
  }
}
