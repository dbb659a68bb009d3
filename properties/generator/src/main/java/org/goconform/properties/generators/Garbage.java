package org.goconform.properties.generators;

import java.util.List;
import org.goconform.properties.kit.Go;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;

/** Collections for a program to live through, and values that a collector has to find. */
public final class Garbage {
  /** Enough to fill gc's first heap of 4 MB, and each of two 2 MB semispaces. */
  public static final int HEAP_FILLING_BYTES = 5_000_000;

  /** Below the size from which any known runtime treats an object as large. */
  public static final int CHUNK_BYTES = 30_000;

  /** A natural collection costs as much as 30 other programs. */
  private static final int TRIES_PER_NATURAL = 32;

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
  public static final List<GoType> REFERENCES =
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

  private Garbage() {}

  /** Whether this try should fill the heap, rather than ask for its collections. */
  public static boolean natural(Dice dice) {
    return dice.oneIn(TRIES_PER_NATURAL);
  }

  /**
   * Declares {@code collect()}, after which a collector has run and has reused what it took for
   * garbage. Without the reuse, a stale pointer would still find the right bytes.
   */
  public static void declareCollect(Script go) {
    declareCollect(go, natural(go.dice()));
  }

  /** Declares {@code collect()} and {@code junk}. */
  public static void declareCollect(Script go, boolean natural) {
    Dice dice = go.dice();
    String body =
        natural
            ? Go.text(
                "for i := 0; i < $1; i++ {\njunk = make([]byte, $2)\njunk = nil\n}",
                HEAP_FILLING_BYTES / CHUNK_BYTES,
                CHUNK_BYTES)
            : "//goconform:collect\n".repeat(dice.pick(1, 2, 2, 2))
                + Go.text(
                    "for n := 4; n < $1; n += n {\njunk = make([]byte, n)\n}",
                    dice.pick(256, 1024, 8192));
    if (!dice.oneIn(4)) {
      // A first survivor shifts the others, before and after they move, against any alignment.
      go.declare("var ballast []byte").then("ballast = make([]byte, $1)", dice.between(1, 64));
    }
    go.declare("var junk []byte").declare("func collect() {\n$1\n}", body);
  }

  private static GoType reference(
      String name, Type type, String fromTag, String toTag, String... declarations) {
    return new Scalar(
        name, type, MANY, fromTag, n -> Go.text(fromTag, n), toTag, n -> n, List.of(declarations));
  }
}
