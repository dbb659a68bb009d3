package org.goconform.properties.generators;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Where to slice an operand of any size, in range and in order. */
public record Cut(Index low, Index high) {
  /** The edge cases are the whole operand and the least of it at either end. */
  public static Arbitrary<Cut> arbitrary() {
    return Combinators.combine(Index.arbitrary(), Index.arbitrary())
        .as(Cut::new)
        .edgeCases(cases -> cases.filter(cut -> cut.low.share() <= cut.high.share()));
  }

  /** Bounds up to {@code limit} that cover at least {@code atLeast} elements. */
  public Bounds within(int limit, int atLeast) {
    int from = low.between(0, limit - atLeast);
    return new Bounds(from, high.between(from + atLeast, limit));
  }
}
