package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A number at, just below or just above one of some limits that other parameters give. */
public record Edge(Index limit, int offset) {
  public static Arbitrary<Edge> arbitrary() {
    Arbitrary<Integer> offsets = new Edged<>(Numbers.between(-1, 1), List.of(-1, 0, 1));
    return Combinators.combine(Index.even(), offsets).as(Edge::new);
  }

  public int around(int... limits) {
    return limits[limit.below(limits.length)] + offset;
  }
}
