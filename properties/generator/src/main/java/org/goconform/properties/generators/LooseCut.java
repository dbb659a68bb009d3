package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Where to slice an operand at and around its ends. About half are out of range or order.
 *
 * @param fromStart whether the low bound is 0, whatever {@code low} is
 * @param toLength whether the high bound is the length, whatever {@code high} is
 */
public record LooseCut(boolean fromStart, Edge low, boolean toLength, Edge high) {
  /** The edge cases end at the capacity, end just past it, and start just past the length. */
  public static Arbitrary<LooseCut> arbitrary() {
    Arbitrary<Boolean> byDefault = Arbitraries.of(true, false, false);
    Edge last = new Edge(Index.LAST, 0);
    Edge past = new Edge(Index.LAST, 1);
    return new Edged<>(
        Combinators.combine(byDefault, Edge.arbitrary(), byDefault, Edge.arbitrary())
            .as(LooseCut::new),
        List.of(
            new LooseCut(true, last, false, last),
            new LooseCut(true, last, false, past),
            new LooseCut(false, past, true, last)));
  }

  public Bounds near(int length, int capacity) {
    int to = toLength ? length : high.around(0, length, capacity);
    return new Bounds(fromStart ? 0 : low.around(0, to, length), to);
  }
}
