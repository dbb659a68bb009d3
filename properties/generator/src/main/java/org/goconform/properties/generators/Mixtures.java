package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.Tuple;

/** Ways to put arbitraries together. */
public final class Mixtures {
  private Mixtures() {}

  /** A rare value once in so many tries. Only the usual ones have edge cases. */
  public static <T> Arbitrary<T> mostly(Arbitrary<T> usual, int oneIn, Arbitrary<T> rare) {
    return new Edged<>(
        Arbitraries.frequencyOf(Tuple.of(oneIn - 1, usual), Tuple.of(1, rare)), edgesOf(usual));
  }

  /** True once in so many tries. */
  public static Arbitrary<Boolean> oneIn(int tries) {
    return Numbers.between(1, tries).map(n -> n == 1);
  }

  /** Lists whose sizes follow another arbitrary. They have no edge cases. */
  public static <T> Arbitrary<List<T>> lists(Arbitrary<T> elements, Arbitrary<Integer> sizes) {
    // jqwik's own lists hash every element, and a flatMap would build their generator for each try.
    return Arbitraries.fromGeneratorWithSize(
        tries -> {
          RandomGenerator<T> element = elements.generator(tries);
          RandomGenerator<Integer> size = sizes.generator(tries);
          return random -> {
            List<T> list = new ArrayList<>();
            for (int left = size.next(random).value(); left > 0; left--) {
              list.add(element.next(random).value());
            }
            return Shrinkable.unshrinkable(list);
          };
        });
  }

  static <T> List<T> edgesOf(Arbitrary<T> values) {
    return values.edgeCases().suppliers().stream()
        .map(edge -> edge.get().value())
        .distinct()
        .toList();
  }
}
