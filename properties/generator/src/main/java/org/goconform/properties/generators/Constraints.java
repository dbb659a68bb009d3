package org.goconform.properties.generators;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.providers.TypeUsage;

/** What the annotations {@link Size} and {@link Of} ask of a parameter. */
record Constraints(TypeUsage parameter) {
  int leastSize() {
    return parameter.findAnnotation(Size.class).map(s -> Math.max(s.value(), s.min())).orElse(0);
  }

  /** Even between two limits, and {@link Numbers#lengths} if there is no upper one. */
  Arbitrary<Integer> lengths() {
    int most =
        parameter.findAnnotation(Size.class).map(s -> Math.max(s.value(), s.max())).orElse(0);
    return most == 0 ? Numbers.lengths(leastSize()) : Numbers.between(leastSize(), most);
  }

  Arbitrary<GoType> types() {
    return parameter.findAnnotation(Of.class).map(Of::value).orElse(Family.ELEMENTS).arbitrary();
  }
}
