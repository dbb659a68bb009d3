package org.goconform.guest.driver;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/** Which of the runtime's hash functions gccgo uses for a key. */
final class Hashers {
  private Hashers() {}

  /** The one function for plain bytes, or for a shape without parts. */
  static String of(Shape shape) {
    if (shape.is(Shape.Property.REGULAR)) {
      return shape.hasUsualSize() ? "runtime.memhash" + 8 * shape.size() : "runtime.memhash";
    }
    return switch (shape.kind()) {
      case FLOAT32 -> "runtime.f32hash";
      case FLOAT64 -> "runtime.f64hash";
      case COMPLEX64 -> "runtime.c64hash";
      case COMPLEX128 -> "runtime.c128hash";
      case STRING -> "runtime.strhash";
      case INTERFACE -> "runtime.nilinterhash";
      case TABLED -> "runtime.interhash";
      default -> throw new IllegalArgumentException(shape.signature() + " has no single hasher");
    };
  }

  /** Those that the hash function which the compiler writes for a key would call. */
  static Set<String> calledFor(Shape key) {
    Set<String> functions = new TreeSet<>();
    if (key.kind().isAggregate() && !key.hasUsualSize()) {
      collect(key, functions, new HashSet<>());
    }
    return functions;
  }

  private static void collect(Shape shape, Set<String> functions, Set<String> seen) {
    if (shape.is(Shape.Property.REGULAR) || !shape.kind().isAggregate()) {
      functions.add(of(shape));
    } else if (seen.add(shape.signature())) {
      for (Shape.Part part : shape.parts()) {
        if (!part.blank()) {
          collect(part.shape(), functions, seen);
        }
      }
    }
  }
}
