package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Values for interfaces, no two of which are equal, though many have the same bits. */
public final class Boxed {
  /** Each has another dynamic type or value than all the others. */
  private static final List<String> COMPARABLE =
      List.of(
          "nil",
          "0",
          "1",
          "int32(1)",
          "uint32(1)",
          "int64(1)",
          "uint(1)",
          "byte(1)",
          "Celsius(1)",
          "Kelvin(1)",
          "1.0",
          "float32(1)",
          "float32(2)",
          "1i",
          "2i",
          "1+1i",
          "complex64(1i)",
          "complex64(2i)",
          "complex64(1+1i)",
          "true",
          "false",
          "\"\"",
          "\"1\"",
          "Name(\"1\")",
          "[1]int{1}",
          "[2]int{1}",
          "[2]int{1, 1}",
          "[3]byte{1}",
          "[2]string{\"1\"}",
          "struct{ a int }{1}",
          "struct{ b int }{1}",
          "struct{ a, b int }{1, 1}",
          "struct{ a, b int }{1, 2}",
          "struct{ e error }{}",
          "[1]error{}",
          "struct{}{}",
          "[0]int{}",
          "&twins[0]",
          "&twins[1]",
          "(*int)(nil)",
          "(*byte)(nil)",
          "[1]interface{}{1}",
          "[1]interface{}{\"1\"}");

  private static final List<String> UNCOMPARABLE =
      List.of(
          "[]int{1}",
          "[]int(nil)",
          "map[int]int{}",
          "map[int]int(nil)",
          "func() {}",
          "[1][]int{}",
          "[0][]int{}",
          "struct{ s []int }{}",
          "[1]interface{}{[]int{1}}",
          "struct{ x interface{} }{[]byte{}}");

  private Boxed() {}

  /** Declares what these comparable values need. */
  public static void declare(Script go, List<String> values) {
    for (String value : values) {
      if (value.startsWith("&twins")) {
        go.declare("var twins [2]int");
      } else if (Character.isUpperCase(value.charAt(0))) {
        go.declare(
            "type $1 $2",
            value.substring(0, value.indexOf('(')),
            value.contains("\"") ? "string" : "int");
      }
    }
  }

  /**
   * That many different values that can be compared, often neighbours in the list, which are alike.
   */
  public static Arbitrary<List<String>> comparable(int count) {
    return Combinators.combine(Arbitraries.of(0, 2, COMPARABLE.size()), Index.even())
        .flatAs(
            (slack, place) -> {
              int window = Math.min(COMPARABLE.size(), count + slack);
              int start = place.between(0, COMPARABLE.size() - window);
              return Arbitraries.shuffle(COMPARABLE.subList(start, start + window));
            })
        .map(values -> values.subList(0, count));
  }

  /** A value that panics when it is hashed or compared with itself. */
  public static Arbitrary<String> uncomparable() {
    return Arbitraries.of(UNCOMPARABLE);
  }
}
