package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Arbitrary strings and code points. */
public final class Texts {
  /** Where the length or the validity of an encoding changes. */
  private static final int[] RUNE_EDGES = {
    0x1, 0x80, 0x800, 0xD7FE, 0xE001, 0xFFFD, 0x10000, 0x10FFFE
  };

  /** Stray, overlong, surrogate, too large and cut-off sequences. */
  private static final List<Text> NOT_UTF8 =
      hex(
          "80 bf ff fe c080 c1bf e08080 e09fbf eda080 edbfbf f0808080 f08fbfbf f4908080 f5808080"
              + " f888808080 c2 df e282 e2 f09f98 f09f f0 c2c0 e282c0 f09f98c0");

  /** A stray byte, an overlong zero, a surrogate, one past the last code point, and a stub. */
  private static final List<Text> MALFORMED_EDGES = hex("ff c080 eda080 f4908080 e282");

  /** The last code point of each encoded length. */
  private static final List<Integer> LAST_RUNES = List.of(0x7f, 0x7ff, 0xFFFF, 0x10FFFF);

  private static final List<Integer> ALPHABET = IntStream.rangeClosed('a', 'z').boxed().toList();
  private static final List<Integer> AWKWARD_BYTES = List.of(0, 0xff, 0, 0x80, 0x7f);

  /** How many bytes or runes a conversion or a concatenation keeps on the stack. */
  private static final int BUFFER = 32;

  private Texts() {}

  static Arbitrary<Text> arbitrary(Constraints wanted) {
    return switch (wanted.content()) {
      case ANYTHING -> anything(wanted);
      case LETTERS -> letters(wanted.lengths());
      case BINARY -> binary(wanted.lengths());
      case UTF8 -> utf8(wanted.sizes(Texts::runeCounts));
      case MALFORMED -> malformed();
    };
  }

  /** The edge cases: the shortest, just over a buffer, multi-byte, a zero, and a surrogate. */
  private static Arbitrary<Text> anything(Constraints wanted) {
    Arbitrary<Integer> lengths =
        wanted.sizes(
            least ->
                Mixtures.mostly(
                    Numbers.lengths(least),
                    5,
                    Numbers.around(BUFFER / 2, BUFFER, 2 * BUFFER).map(n -> Math.max(least, n))));
    Arbitrary<Text> texts =
        Arbitraries.frequencyOf(
            Tuple.of(9, letters(lengths)),
            Tuple.of(2, binary(wanted.lengths())),
            Tuple.of(
                1, utf8(wanted.sizes(Texts::runeCounts)).filter(t -> wanted.allows(t.length()))));
    List<Text> edges = new ArrayList<>(hex("00ff eda080"));
    edges.add(Text.ofRunes(LAST_RUNES));
    edges.add(Text.ofBytes(cycle(ALPHABET, wanted.leastSize())));
    edges.add(Text.ofBytes(cycle(ALPHABET, BUFFER + 1)));
    edges.removeIf(text -> !wanted.allows(text.length()));
    return new Edged<>(texts, edges);
  }

  public static Arbitrary<Text> letters(Arbitrary<Integer> lengths) {
    return sequences(Numbers.between('a', 'z'), lengths, ALPHABET).map(Text::ofBytes);
  }

  public static Arbitrary<Text> binary(Arbitrary<Integer> lengths) {
    Arbitrary<Integer> bytes =
        Arbitraries.oneOf(Numbers.between(0, 0xff), Arbitraries.of(AWKWARD_BYTES));
    return sequences(bytes, lengths, AWKWARD_BYTES).map(Text::ofBytes);
  }

  private static Arbitrary<Text> utf8(Arbitrary<Integer> counts) {
    return sequences(runes(), counts, LAST_RUNES).map(Text::ofRunes);
  }

  public static Arbitrary<Text> malformed() {
    Arbitrary<Text> valid = utf8(Numbers.between(0, 1));
    Arbitrary<Text> piece = Combinators.combine(valid, Arbitraries.of(NOT_UTF8)).as(Text::plus);
    return new Edged<>(
        Combinators.combine(Mixtures.lists(piece, Numbers.between(1, 2)), valid)
            .as((pieces, end) -> Text.join(pieces).plus(end)),
        MALFORMED_EDGES);
  }

  /** Valid code points. The edge cases are zero and the last one of each encoded length. */
  public static Arbitrary<Integer> runes() {
    return new Edged<>(
        Arbitraries.frequencyOf(
            Tuple.of(2, Numbers.between(0, 0x7f)),
            Tuple.of(2, Numbers.between(0x80, 0x7ff)),
            Tuple.of(1, Numbers.between(0x800, 0xD7FF)),
            Tuple.of(1, Numbers.between(0xE000, 0xFFFF)),
            Tuple.of(2, Numbers.between(0x10000, 0x10FFFF)),
            Tuple.of(4, Numbers.around(RUNE_EDGES))),
        Stream.concat(Stream.of(0), LAST_RUNES.stream()).toList());
  }

  private static Arbitrary<Integer> runeCounts(int least) {
    return Mixtures.mostly(
        Numbers.between(least, least + 5), 25, Numbers.around(BUFFER).map(n -> Math.max(least, n)));
  }

  /** The edge cases are those of the lengths, filled from a pattern. */
  private static Arbitrary<List<Integer>> sequences(
      Arbitrary<Integer> elements, Arbitrary<Integer> lengths, List<Integer> pattern) {
    return new Edged<>(
        Mixtures.lists(elements, lengths),
        Mixtures.edgesOf(lengths).stream().map(length -> cycle(pattern, length)).toList());
  }

  private static List<Integer> cycle(List<Integer> pattern, int length) {
    return IntStream.range(0, length).mapToObj(i -> pattern.get(i % pattern.size())).toList();
  }

  private static List<Text> hex(String words) {
    return Arrays.stream(words.split(" ", -1)).map(HexFormat.of()::parseHex).map(Text::of).toList();
  }
}
