package org.goconform.properties.generators;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The numbers below some size, in any order. */
public record Permutation(List<Integer> indices) {
  public static Arbitrary<Permutation> arbitrary(Arbitrary<Integer> sizes) {
    return sizes.flatMap(
        size -> {
          List<Integer> rising = IntStream.range(0, size).boxed().toList();
          List<Integer> falling = rising.stream().map(i -> size - 1 - i).toList();
          return new Edged<>(Arbitraries.shuffle(rising), List.of(falling)).map(Permutation::new);
        });
  }
}
