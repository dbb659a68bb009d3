package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** Arbitrary lengths, counts and positions. */
public final class Numbers {
  private Numbers() {}

  /**
   * Even from {@code low} to {@code high}, which are the edge cases. jqwik's own integers lean
   * toward zero, and are worked out as big integers.
   */
  public static Arbitrary<Integer> between(int low, int high) {
    return new Edged<>(
        Arbitraries.randomValue(random -> low + random.nextInt(high - low + 1)),
        List.of(low, high));
  }

  /** One of the thresholds, or a neighbour of one. */
  public static Arbitrary<Integer> around(int... thresholds) {
    return Edge.arbitrary().map(edge -> edge.around(thresholds));
  }

  /** A length that is mostly tiny, and now and then enough for unrolled and block copies. */
  public static Arbitrary<Integer> lengths(int atLeast) {
    return new Edged<>(
        Arbitraries.frequencyOf(
            Tuple.of(84, between(atLeast, atLeast + 4)),
            Tuple.of(13, between(atLeast + 5, atLeast + 17)),
            Tuple.of(3, between(atLeast + 18, atLeast + 70))),
        List.of(atLeast, atLeast + 1));
  }
}
