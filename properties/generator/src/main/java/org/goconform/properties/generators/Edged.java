package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;

/**
 * An arbitrary with just these edge cases. In jqwik 1.9.3, {@code edgeCases(c -> c.add(...))}
 * throws for an arbitrary that has none so far.
 */
public record Edged<T>(Arbitrary<T> values, List<T> edges) implements Arbitrary<T> {
  @Override
  public RandomGenerator<T> generator(int size) {
    return values.generator(size);
  }

  @Override
  public EdgeCases<T> edgeCases(int most) {
    return EdgeCases.fromSuppliers(
        edges.stream()
            .limit(Math.max(0, most))
            .<Supplier<Shrinkable<T>>>map(edge -> () -> Shrinkable.unshrinkable(edge))
            .collect(Collectors.toCollection(ArrayList::new)));
  }

  /** Its generator is cheaper to make than to look up. */
  @Override
  public boolean isGeneratorMemoizable() {
    return false;
  }
}
