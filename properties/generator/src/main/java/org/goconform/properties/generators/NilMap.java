package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * A nil map.
 *
 * @param before its types, and what it held if it was emptied by an assignment
 */
public record NilMap(Entries before, Origin origin) {
  /** How a map comes to be nil. */
  public enum Origin {
    DECLARED,
    CONVERTED,
    FROM_NEW,
    FROM_A_SLICE,
    ASSIGNED
  }

  /** Any element may also be larger than a runtime's shared block of zeros. */
  static Arbitrary<NilMap> arbitrary(Constraints wanted) {
    Arbitrary<Integer> sizes = Numbers.between(1, 3);
    Arbitrary<Entries> maps = Entries.arbitrary(GoTypes.KEYS, wanted.family().types(), sizes);
    if (wanted.family() == Family.ELEMENTS) {
      maps =
          Mixtures.mostly(
              maps, 16, Entries.arbitrary(GoTypes.KEYS, List.of(GoTypes.BYTES_1028), sizes));
    }
    Arbitrary<Origin> origins =
        Arbitraries.frequencyOf(
            Tuple.of(2, Arbitraries.just(Origin.DECLARED)),
            Tuple.of(5, Arbitraries.of(Origin.class)));
    return new Edged<>(
        Combinators.combine(maps, origins).as(NilMap::new),
        Mixtures.edgesOf(maps).stream().map(map -> new NilMap(map, Origin.DECLARED)).toList());
  }

  public GoType key() {
    return before.key();
  }

  public GoType element() {
    return before.element();
  }

  public void declare(Script go, String name) {
    String type = before.declareTypes(go).mapType();
    switch (origin) {
      case DECLARED -> go.zero(name, type);
      case CONVERTED -> go.let(name, type, "$1(nil)", type);
      case FROM_NEW -> go.let(name, type, "*new($1)", type);
      case FROM_A_SLICE -> go.let(name, type, "make([]$1, 2)[1]", type);
      case ASSIGNED -> {
        before.declare(go, name);
        go.then("$1 = nil", name);
      }
    }
  }
}
