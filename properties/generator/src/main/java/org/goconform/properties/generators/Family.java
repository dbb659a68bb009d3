package org.goconform.properties.generators;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.goconform.spec.types.Layout;

/** The sets of types that a property can range over. {@link GoTypes} lists their members. */
public enum Family {
  /** Any element of an array, slice or map. */
  ELEMENTS,
  /** Types whose values take up memory. */
  SIZED,
  /** Types whose values take up none. */
  SIZELESS,
  /** Comparable, and equal just when the tags are. */
  PLAIN,
  /** Signed integers of 32 bits or more. */
  WIDE_INTEGERS,
  /** Types that arithmetic applies to. */
  ARITHMETIC,
  /** A few types of at most two words, without pointers. */
  SMALL,
  /** Types whose values point to the heap. */
  REFERENCES,
  /** Types named {@code T} that may have methods. */
  RECEIVERS,
  /** Map keys. */
  KEYS,
  /** Only {@code byte}. */
  BYTES;

  public List<GoType> types() {
    return switch (this) {
      case ELEMENTS -> GoTypes.ELEMENTS;
      case SIZED -> GoTypes.SIZED;
      case SIZELESS -> List.of(GoTypes.EMPTY, GoTypes.NO_INTS);
      case PLAIN -> GoTypes.PLAIN;
      case WIDE_INTEGERS -> List.of(GoTypes.INT, GoTypes.INT32, GoTypes.INT64);
      case ARITHMETIC -> List.of(GoTypes.INT, GoTypes.BYTE, GoTypes.INT64, GoTypes.FLOAT64);
      case SMALL ->
          List.of(GoTypes.INT, GoTypes.BYTE, GoTypes.INT64, GoTypes.POINT, GoTypes.THREE_BYTES);
      case REFERENCES -> HeapTypes.REFERENCES;
      case RECEIVERS -> DefinedTypes.RECEIVERS;
      case KEYS -> GoTypes.KEYS;
      case BYTES -> List.of(GoTypes.BYTE);
    };
  }

  /** The edge cases are a smallest type and one that holds pointers. */
  public Arbitrary<GoType> arbitrary() {
    List<GoType> types = types();
    Predicate<GoType> hasPointers = type -> Layout.hasPointers(type.type());
    List<GoType> edges =
        Stream.of(
                types.stream().min(Comparator.comparingLong(GoType::size)),
                types.stream().filter(hasPointers).findFirst())
            .flatMap(Optional::stream)
            .toList();
    return new Edged<>(Arbitraries.of(types), edges);
  }
}
