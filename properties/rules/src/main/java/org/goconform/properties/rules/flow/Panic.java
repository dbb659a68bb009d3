package org.goconform.properties.rules.flow;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Script;

/**
 * Statements that end in a panic, for which compilers call the runtime in ways of their own.
 *
 * @param declarations the globals that they use, besides {@code sink}
 */
record Panic(String declarations, String statements) {
  private static final String METHODS =
      "type T int\nfunc (T) m() {}\ntype U int\nfunc (U) m() {}\ntype I interface{ m() }\n";
  private static final String MINUS = "var minus = -1";

  /** Each check of an index or a bound, which {@code n} fails. */
  private static final List<String> BOUNDS =
      List.of(
          "s[n]",
          "len(text[:n])",
          "len(s[:n])",
          "len(s[n:1])",
          "len(array[:1:n])",
          "len(s[:1:n])",
          "len(s[:n:2])",
          "len(s[n:1:2])");

  static final List<Panic> OTHERS =
      List.of(
          new Panic("", "panic(\"on purpose\")"),
          new Panic("var p *int", "sink = *p"),
          new Panic("var m map[int]int", "m[1] = 1"),
          new Panic("var m map[float64]int", "m[1] = 1"),
          new Panic("var m map[string]int", "m[\"k\"] = 1"),
          new Panic("var zero int", "sink = 1 / zero"),
          new Panic(MINUS, "sink = 1 << minus"),
          new Panic(MINUS, "sink = len(make([]int, minus))"),
          new Panic(MINUS, "sink = cap(make([]int, 0, minus))"),
          new Panic(MINUS + "\nvar s []int", "s = append(s, make([]int, minus)...)"),
          new Panic(MINUS + "\nvar s []int", "s = make([]int, int64(minus))"),
          new Panic("var s = []int{1}", "sink = (*[2]int)(s)[0]"),
          new Panic("var x interface{} = \"s\"", "sink = x.(int)"),
          new Panic("var x interface{}", "sink = x.(int)"),
          new Panic(METHODS + "var x I = U(1)", "sink = int(x.(T))"),
          new Panic(METHODS + "var x interface{} = 1", "x.(I).m()"),
          new Panic(METHODS + "var x interface{}", "x.(I).m()"),
          new Panic("var x, y interface{} = []int{}, []int{}", "if x == y {\nsink = 1\n}"),
          new Panic("var m = map[interface{}]int{1: 1}", "m[[]int{}] = 1"),
          new Panic(MINUS, "sink = cap(make(chan int, minus))"),
          new Panic("var c chan int", "close(c)"),
          new Panic("var c = make(chan int)", "close(c)\nclose(c)"),
          new Panic("var c = make(chan int, 1)", "close(c)\nc <- 1"));

  /** Each check, with a signed and an unsigned operand of this value. */
  static List<Panic> ofBounds(String signedType, String value) {
    List<Panic> all = new ArrayList<>();
    for (String type : List.of(signedType, "u" + signedType)) {
      String operands =
          "var array [3]int\nvar s = array[:2]\nvar text = \"ab\"\nvar n " + type + " = " + value;
      BOUNDS.forEach(bound -> all.add(new Panic(operands, "sink = " + bound)));
    }
    return all;
  }

  /** Declares what they need, and gives them. */
  String in(Script go) {
    go.declare("var sink int\n" + declarations);
    return statements;
  }
}
