package org.goconform.properties.generators;

import java.util.List;
import java.util.StringJoiner;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The shape of a struct: the types of its fields, which are named F0, F1 and so on. */
public record Struct(List<GoType> fields) {
  /** A guest has the compiler's own descriptors for these, and composes those of other shapes. */
  private static final List<Struct> COMPILED =
      List.of(
          new Struct(List.of(GoTypes.INT8, GoTypes.INT32)),
          new Struct(List.of(GoTypes.INT, GoTypes.INT)),
          new Struct(List.of(GoTypes.STRING, GoTypes.INT)),
          new Struct(List.of(GoTypes.INT, GoTypes.POINTER)));

  /** The edge cases have one byte, padding in the middle, and padding at the end. */
  static Arbitrary<Struct> arbitrary() {
    Arbitrary<Struct> any =
        Mixtures.lists(Family.SIZED.arbitrary(), Numbers.between(1, 3)).map(Struct::new);
    return new Edged<>(
        Arbitraries.oneOf(Arbitraries.of(COMPILED), any),
        List.of(
            new Struct(List.of(GoTypes.BYTE)),
            new Struct(List.of(GoTypes.BYTE, GoTypes.INT64, GoTypes.INT16)),
            new Struct(List.of(GoTypes.INT64, GoTypes.BYTE))));
  }

  /** Declares a variable of this shape, with no value given. */
  public void declare(Script go, String name) {
    StringJoiner type = new StringJoiner("\n", "type Shape struct {\n", "\n}");
    for (int i = 0; i < fields.size(); i++) {
      type.add("F" + i + " " + go.use(fields.get(i)));
    }
    go.declare(type.toString()).zero(name, "Shape").then("_ = $1", name);
  }
}
