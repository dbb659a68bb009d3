package org.goconform.properties.rules.flow;

import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/**
 * The ways to write an iterator over the slice {@code s}, which compilers inline to different
 * depths. Each reads the variable anew for every index and element that it yields, and then prints
 * {@code done}, or {@code stopped} if the loop ended first.
 */
enum Walker {
  LITERAL,
  VARIABLE,
  RETURNED,
  RECURSIVE,
  FORWARDED;

  private static final String LOOP =
      """
      for n := 0; n < len(*p); n++ {
      if !yield(n, (*p)[n]) {
      println("stopped")
      return
      }
      }
      println("done")""";

  private static final String RECURSION =
      """
      func walk(p *[]$1, n int, yield func(int, $1) bool) {
      if n >= len(*p) {
      println("done")
      } else if yield(n, (*p)[n]) {
      walk(p, n+1, yield)
      } else {
      println("stopped")
      }
      }""";

  private static final String FORWARDING =
      """
      func forward(inner $1) $1 {
      return $1 {
      for n, v := range inner {
      if !yield(n, v) {
      return
      }
      }
      }
      }""";

  /** The operand of a range clause. */
  String over(Script go, GoType element) {
    return over(go, element, "");
  }

  /**
   * The operand of a range clause.
   *
   * @param first statements that the iterator starts with, where {@code p} points to the slice
   */
  String over(Script go, GoType element, String first) {
    String type = Go.text("func(yield func(int, $1) bool)", element);
    if (this == LITERAL) {
      return Go.text("$1 {\np := &s\n$2\n$3\n}", type, first, LOOP);
    }
    String body = LOOP;
    if (this == RECURSIVE) {
      go.declare(RECURSION, element);
      body = "walk(p, 0, yield)";
    }
    go.function("func all(p *[]$1) $2 {\nreturn $2 {\n$3\n$4\n}\n}", element, type, first, body);
    if (this == VARIABLE) {
      go.declare("type Seq $1", type).zero("seq", "Seq").then("seq = all(&s)");
      return "seq";
    }
    if (this == FORWARDED) {
      go.function(FORWARDING, type);
      return "forward(all(&s))";
    }
    return "all(&s)";
  }
}
