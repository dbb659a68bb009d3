package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.SIZED;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Permutation;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class OrderProperties extends Conformance {
  private static final String TRACE = "func at(step, n int) int {\nprintln(step)\nreturn n\n}";

  /** Statements in which each # becomes a call that prints its number and gives 1. */
  private static final List<String> STATEMENTS_WITH_CALLS =
      List.of(
          "s[#] = #",
          "s[#], s[#] = #, #",
          "m[#] = #",
          "m[#], s[#] = #, #",
          "s[#] += #",
          "m[#] += # + #",
          "s = s[#:#]",
          "s = s[#:#:#]",
          "s = append(s[:#], #, #)",
          "s = []int{#, 2: #, 1: #}",
          "m = map[int]int{#: #}",
          "copy(s[#:], s[:#])",
          "delete(m, #+#)",
          "s = make([]int, #, #)",
          "s[s[#]] = s[#]",
          "s[#], _ = m[#]",
          "_ = [2]int{#, #}[#]",
          "_ = \"abc\"[#:][#]");

  @Provide
  Arbitrary<String> statementsWithCalls() {
    return Arbitraries.of(STATEMENTS_WITH_CALLS);
  }

  @Property
  @Rule("order.calls")
  void theCallsOfAStatementRunFromLeftToRight(
      @ForAll("statementsWithCalls") String form, @ForAll Script go) {
    String[] between = form.split("#", -1);
    StringBuilder statement = new StringBuilder(between[0]);
    for (int step = 1; step < between.length; step++) {
      statement.append("at(").append(step).append(", 1)").append(between[step]);
    }

    go.declare(TRACE)
        .let("s", "[]int", "make([]int, 3)")
        .let("m", "map[int]int", "map[int]int{}")
        .then("$1\n_, _ = s, m", statement);

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(IntStream.range(1, between.length).boxed().toList()));
  }

  @Property
  @Rule("order.short-circuit")
  void aLogicalOperatorGuardsTheIndexToItsRight(
      @ForAll @IntRange(min = 0, max = 2) int length,
      @ForAll @IntRange(min = 0, max = 2) int index,
      @ForAll boolean and,
      @ForAll Script go) {

    boolean inside = index < length;

    go.declare(TRACE)
        .let("s", "[]int", "make([]int, $1)", length)
        .then(
            and
                ? "ok := at(1, $1) < len(s) && s[at(2, $1)] == 0"
                : "ok := at(1, $1) >= len(s) || s[at(2, $1)] != 0",
            go.operand(index))
        .then("println(ok)");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of(inside ? List.of(1, 2) : List.of(1), and == inside)));
  }

  /** A variable through which an element of s is reached, and a value that leads it elsewhere. */
  record Route(String variable, String before, String after, String element) {}

  enum Via {
    INDEX,
    SLICE,
    SUBSLICE,
    POINTER;

    Route to(Row row, int index) {
      int next = (index + 1) % row.size();
      return switch (this) {
        case INDEX -> new Route("i", "" + index, "" + next, "s[i]");
        case SLICE -> new Route("t", "s", "make(" + row.sliceType() + ", 4)", "t[" + index + "]");
        case SUBSLICE -> new Route("t", "s", "t[1:]", "t[" + index + "]");
        case POINTER -> new Route("p", "&s[" + index + "]", "&s[" + next + "]", "*p");
      };
    }
  }

  @Property
  @Rule("order.operands-first")
  void indicesOnTheLeftAreReadBeforeAnythingIsStored(
      @ForAll @Size(min = 2, max = 4) @Of(SIZED) Row row,
      @ForAll Index place,
      @ForAll Via via,
      @ForAll boolean variableFirst,
      @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    int index = place.in(row);
    Route route = via.to(row, index);
    int value = go.tag();

    go.then("$1 := $2", route.variable, route.before);
    if (variableFirst) {
      go.then("$1, $2 = $3, $4", route.variable, route.element, route.after, type.literal(value));
    } else {
      go.then("$1, $2 = $3, $4", route.element, route.variable, type.literal(value), route.after);
    }
    go.printAll(type, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(row.with(index, value).lines()));
  }

  @Property
  @Rule(value = "order.operands-first", part = 2)
  void theRightSideIsReadBeforeAnythingIsStored(
      @ForAll @Of(SIZED) GoType type,
      @ForAll Indexable kind,
      @ForAll @Size(min = 2, max = 4) Permutation permutation,
      @ForAll Script go) {
    List<Integer> order = permutation.indices();
    Row row = go.row(type, order.size());
    kind.declare(go, row);

    go.then("$1 = $2", elements(order.stream().sorted().toList()), elements(order));
    printIndexable(go, row);

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(order.stream().map(row::shown).toList()));
  }

  @Property
  @Rule("order.stores")
  void storesHappenFromLeftToRightAlsoForTheResultsOfACall(
      @ForAll @Size(min = 1, max = 3) @Of(SIZED) Row row,
      @ForAll Indexable kind,
      @ForAll @Size(min = 2, max = 3) List<Index> places,
      @ForAll boolean fromCall,
      @ForAll Script go) {
    kind.declare(go, row);
    List<Integer> targets = places.stream().map(place -> place.in(row)).toList();
    Row values = go.row(row.type(), targets.size());

    if (fromCall) {
      go.declare(
              "func results() ($1) {\nreturn $2\n}",
              Collections.nCopies(values.size(), row.type()),
              values.literals())
          .then("$1 = results()", elements(targets));
    } else {
      go.then("$1 = $2", elements(targets), values.literals());
    }
    printIndexable(go, row);

    List<String> last =
        IntStream.range(0, row.size())
            .mapToObj(
                i -> targets.contains(i) ? values.shown(targets.lastIndexOf(i)) : row.shown(i))
            .toList();
    check(go.source(), outcome -> assertThat(outcome).printed(last));
  }

  /** The type of a nil variable bad that holds a $1, and a target that it makes panic. */
  enum NilTarget {
    SLICE("[]$1", "bad[0]"),
    MAP("map[int]$1", "bad[0]"),
    POINTER("*$1", "*bad");

    final String type;
    final String target;

    NilTarget(String type, String target) {
      this.type = type;
      this.target = target;
    }
  }

  @Property
  @Rule("order.panic-keeps-earlier-stores")
  void theStoresBeforeOneThatPanicsHaveHappened(
      @ForAll @Size(2) @Of(SIZED) Row row,
      @ForAll Indexable kind,
      @ForAll NilTarget fault,
      @ForAll Script go) {

    GoType type = row.type();
    kind.declare(go, row);

    int value = go.tag();

    go.zero("bad", Go.text(fault.type, type))
        .printPanics("x[0], $1, x[1] = $2, $2, $2", fault.target, type.literal(value));
    printIndexable(go, row);

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(true, row.with(0, value))));
  }

  @Provide
  Arbitrary<Integer> steps() {
    return Arbitraries.of(1, -1, 5);
  }

  @Property
  @Rule("order.update-evaluates-once")
  void anUpdateEvaluatesItsOperandsOnce(
      @ForAll Indexable kind, @ForAll("steps") int step, @ForAll Script go) {
    // An array that a call returns cannot be assigned to.
    String type =
        switch (kind) {
          case SLICE -> "[]int";
          case ARRAY -> "*[2]int";
          case MAP -> "map[int]int";
        };

    go.declare(TRACE)
        .declare(
            "var x = $1{1: 10}\nfunc get() $2 {\nprintln(1)\nreturn x\n}",
            type.replace('*', '&'),
            type)
        .then(
            "get()[at(2, 1)]$1\nprintln(x[1])",
            step == 1 ? "++" : step == -1 ? "--" : " += " + go.operand(step));

    check(go.source(), outcome -> assertThat(outcome).printed(1, 2, 10 + step));
  }

  /** Statements that panic when $1 is -1. */
  @Provide
  Arbitrary<String> faults() {
    return Arbitraries.of(
        "println([]int{}[$1+1])",
        "println(\"abc\"[$1:])",
        "println(len([]int{}[:$1]))",
        "println(len(make([]int, $1)))",
        "map[int]int(nil)[$1] = 1",
        "println((*[2]int)(nil)[$1+1])",
        "map[interface{}]int{}[[]int{$1}] = 1");
  }

  @Property
  @Rule("order.panic-is-an-error")
  void aRunTimePanicHasAValueThatIsAnError(@ForAll("faults") String fault, @ForAll Script go) {

    go.then("defer func() {\n_, ok := recover().(error)\nprintln(ok)\n}()")
        .then(fault, go.variable("int", -1));

    check(go.source(), outcome -> assertThat(outcome).printed(true).returned());
  }

  enum Indexable {
    SLICE,
    ARRAY,
    MAP;

    /** Declares x, with the row's elements at their indices. */
    void declare(Script go, Row row) {
      switch (this) {
        case SLICE -> row.declare(go, "x");
        case ARRAY -> row.declareArray(go, "x");
        case MAP -> {
          GoType type = go.use(row).type();
          List<String> entries =
              IntStream.range(0, row.size())
                  .mapToObj(i -> i + ": " + type.literal(row.tag(i)))
                  .toList();
          go.let("x", "map[int]" + type, "map[int]$1{$2}", type, entries);
        }
      }
    }
  }

  private static void printIndexable(Script go, Row row) {
    go.then("for i := 0; i < len(x); i++ {\nprintln($1)\n}", row.type().show("x[i]"));
  }

  private static List<String> elements(List<Integer> indices) {
    return indices.stream().map(i -> "x[" + i + "]").toList();
  }
}
