package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A small change that makes a string which is hard to tell from the first.
 *
 * @param bytes one to five, of which most kinds use only the first
 */
public record Tweak(Kind kind, Index place, Text bytes) {
  /** What happens at the place. */
  public enum Kind {
    NOTHING,
    CUT_OFF,
    REPLACE_THE_REST,
    REPLACE_ONE_BYTE,
    APPEND_ONE_BYTE
  }

  /** The edge cases differ at the very end: in the last byte, by its lack, or by one more zero. */
  static Arbitrary<Tweak> arbitrary() {
    Text zero = new Text("\0");
    return new Edged<>(
        Combinators.combine(
                Arbitraries.of(Kind.class), Index.arbitrary(), Texts.binary(Numbers.between(1, 5)))
            .as(Tweak::new),
        List.of(
            new Tweak(Kind.REPLACE_ONE_BYTE, Index.LAST, new Text("\u00ff")),
            new Tweak(Kind.CUT_OFF, Index.LAST, zero),
            new Tweak(Kind.APPEND_ONE_BYTE, Index.LAST, zero)));
  }

  /** The changed form of a text that is not empty. */
  public Text of(Text text) {
    int at = place.below(text.length());
    Text start = text.slice(0, at);
    return switch (kind) {
      case NOTHING -> text;
      case CUT_OFF -> start;
      case REPLACE_THE_REST -> start.plus(bytes);
      case REPLACE_ONE_BYTE ->
          start.plus(bytes.slice(0, 1)).plus(text.slice(at + 1, text.length()));
      case APPEND_ONE_BYTE -> text.plus(bytes.slice(0, 1));
    };
  }
}
