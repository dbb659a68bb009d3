package org.goconform.properties.rules.collector;

import java.util.List;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/**
 * A way to put a value into memory that one of the runtime's entry points allocates. The global
 * {@code d} then leads to it. In the templates {@code $1} is the value's type and {@code $2} the
 * value.
 *
 * @param type that of {@code d}
 * @param read the expression that gives the value back
 */
record Store(String type, String statements, String read) {
  /** Sizes that no compiler can fold, in either width. */
  private static final String SIZES = "var two int = 2\nvar wideTwo int64 = 2";

  /** All but those of maps and of strings. */
  static final List<Store> PLAIN =
      List.of(
          new Store("*$1", "d = new($1)\n*d = $2", "*d"),
          new Store(
              "*struct {\nbefore *int\nx $1\nafter *int\n}",
              "d = &struct {\nbefore *int\nx $1\nafter *int\n}{new(int), $2, new(int)}",
              "d.x"),
          new Store("struct {\nbefore *int\nx $1\n}", "d.before, d.x = new(int), $2", "d.x"),
          new Store("func() $1", "func(x $1) {\nd = func() $1 { return x }\n}($2)", "d()"),
          new Store("interface{}", "d = $2", "d.($1)"),
          new Store("interface{}", "d = [3]$1{1: $2}", "d.([3]$1)[1]"),
          new Store("[]$1", "d = []$1{1: $2}", "d[1]"),
          new Store("[]$1", "d = make([]$1, two)\nd[1] = $2", "d[1]"),
          new Store("[]$1", "d = make([]$1, wideTwo)\nd[1] = $2", "d[1]"),
          new Store("[]$1", "d = append(d, $2)", "d[0]"),
          new Store("[]$1", "d = []$1{$2}\nd = append(d, d...)", "d[1]"),
          new Store("[]$1", "d = append([]$1{$2}, make([]$1, two)...)", "d[0]"),
          new Store("chan $1", "d = make(chan $1, two)\nd <- $2", "<-d"),
          new Store("chan $1", "d = make(chan $1, wideTwo)\nd <- $2", "<-d"),
          new Store("$1", "func() {\ndefer func(x $1) { d = x }($2)\ncollect()\n}()", "d"),
          // Only a defer in a loop needs a record on the heap.
          new Store(
              "$1",
              "func() {\nfor i := 0; i < two; i++ {\ndefer func(x $1) { d = x }($2)\n}\ncollect()\n}()",
              "d"));

  /** The keys for which a compiler has entry points of their own, and one for the general form. */
  enum Key {
    WORD("int32", "int32($1)"),
    WIDE("int64", "int64($1)"),
    STRING("string", "\"abcdefghijklmnopqrstuvwxyz\"[$1:]"),
    // To a global, which no collector moves.
    POINTER("*int", "&cells[$1]"),
    FLOAT("float64", "float64($1)");

    final String type;
    private final String numbered;

    Key(String type, String numbered) {
      this.type = type;
      this.numbered = numbered;
    }

    /** The key of a number below 26. */
    String of(Script go, Object number) {
      if (this == POINTER) {
        go.declare("var cells [26]int");
      }
      return Go.text(numbered, number);
    }
  }

  /** Where a map's buckets come from. */
  enum Making {
    LITERAL,
    FIRST_STORE,
    HINT,
    WIDE_HINT,
    GROWTH
  }

  /**
   * The value as a map's element.
   *
   * @param large whether the element is too large to lie in a bucket
   */
  static Store inMap(Script go, Key key, Making making, boolean large) {
    String element = large ? "struct {\npad [33]int32\nx $1\n}" : "$1";
    String value = large ? element + "{x: $2}" : "$2";
    String type = "map[" + key.type + "]" + element;
    String entry = "d[" + key.of(go, 1) + "]";
    String store = "\n" + entry + " = " + value;
    String statements =
        switch (making) {
          case LITERAL -> "d = " + type + "{" + key.of(go, 1) + ": " + value + "}";
          case FIRST_STORE -> "d = make(" + type + ")" + store;
          case HINT -> "d = make(" + type + ", 10*two)" + store;
          case WIDE_HINT -> "d = make(" + type + ", 10*wideTwo)" + store;
          case GROWTH ->
              "d = make("
                  + type
                  + ")"
                  + store
                  + "\nfor i := 2; i < 16; i++ {\nd["
                  + key.of(go, "i")
                  + "] = d["
                  + key.of(go, 0)
                  + "]\n}";
        };
    return new Store(type, statements, large ? entry + ".x" : entry);
  }

  /** Stores a value, collects, and reads the value into a new variable {@code got}. */
  void around(Script go, Object valueType, String value) {
    if (statements.contains("two") || statements.contains("wideTwo")) {
      go.declare(SIZES);
    }
    go.declare("var d " + type, valueType)
        .then(statements, valueType, value)
        .then("collect()\ngot := " + read, valueType);
  }
}
