package org.goconform.properties.generators;

import java.util.function.IntFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.providers.TypeUsage;

/** What the annotations {@link Size}, {@link Of} and {@link Holding} ask of a parameter. */
record Constraints(TypeUsage parameter) {
  int leastSize() {
    return parameter.findAnnotation(Size.class).map(s -> Math.max(s.value(), s.min())).orElse(0);
  }

  /** Even between two limits, and {@link Numbers#lengths} if there is no upper one. */
  Arbitrary<Integer> lengths() {
    return sizes(Numbers::lengths);
  }

  /** Even between two limits, and {@code from} the lower one if there is no upper one. */
  Arbitrary<Integer> sizes(IntFunction<Arbitrary<Integer>> from) {
    return mostSize() == 0 ? from.apply(leastSize()) : Numbers.between(leastSize(), mostSize());
  }

  boolean allows(int size) {
    return size >= leastSize() && (mostSize() == 0 || size <= mostSize());
  }

  /** Zero if there is no upper limit. */
  private int mostSize() {
    return parameter.findAnnotation(Size.class).map(s -> Math.max(s.value(), s.max())).orElse(0);
  }

  Family family() {
    return parameter.findAnnotation(Of.class).map(Of::value).orElse(Family.ELEMENTS);
  }

  Arbitrary<GoType> types() {
    return family().arbitrary();
  }

  Content content() {
    return parameter.findAnnotation(Holding.class).map(Holding::value).orElse(Content.ANYTHING);
  }
}
