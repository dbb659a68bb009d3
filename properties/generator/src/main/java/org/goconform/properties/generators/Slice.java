package org.goconform.properties.generators;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A slice that is not nil, and has spare capacity more often than not.
 *
 * @param array its elements up to the capacity
 */
public record Slice(Row array, int length) {
  /** The edge cases are those of a row, each as short as may be and full. */
  static Arbitrary<Slice> arbitrary(Constraints wanted) {
    int least = wanted.leastSize();
    return Combinators.combine(Row.arbitrary(wanted.types(), wanted.lengths()), Index.arbitrary())
        .as((array, length) -> new Slice(array, length.between(least, array.size())));
  }

  public GoType type() {
    return array.type();
  }

  public int capacity() {
    return array.size();
  }

  public int spare() {
    return capacity() - length;
  }

  /** The elements below the length. */
  public Row elements() {
    return array.slice(0, length);
  }

  public String sliceType() {
    return array.sliceType();
  }

  public Slice declare(Script go, String name) {
    array.declare(go, name, length);
    return this;
  }
}
