package org.goconform.properties.generators;

import java.util.List;
import org.goconform.properties.kit.Go;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;

/** Values that a collector has to find. */
public final class HeapTypes {
  private static final int MANY = 30_000;

  /** A string whose bytes are on the heap. */
  public static final GoType STRING =
      reference(
          "string",
          Basic.STRING,
          "text($1)",
          "code($1)",
          "func text(n int) string { return string([]byte{byte(n), byte(n >> 8)}) }",
          "func code(s string) int { return int(s[0]) + int(s[1])<<8 }");

  private static final GoType MAP =
      reference("map[int]int", new MapType(Basic.INT, Basic.INT), "map[int]int{1: $1}", "$1[1]");

  /** Types whose values point to the heap. Only those with a positive tag can be shown. */
  static final List<GoType> REFERENCES =
      List.of(
          GoTypes.POINTER,
          GoTypes.POINTER,
          GoTypes.SLICE,
          GoTypes.INTERFACE,
          GoTypes.LINK,
          STRING,
          MAP,
          GoTypes.arrayOf(3, GoTypes.POINTER),
          GoTypes.structOf("Mixed", GoTypes.THREE_BYTES, STRING));

  private HeapTypes() {}

  private static GoType reference(
      String name, Type type, String fromTag, String toTag, String... declarations) {
    return new Scalar(
        name, type, MANY, fromTag, n -> Go.text(fromTag, n), toTag, n -> n, List.of(declarations));
  }
}
