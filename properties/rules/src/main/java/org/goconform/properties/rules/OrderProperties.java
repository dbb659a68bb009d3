package org.goconform.properties.rules;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Lines;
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

  @Property
  @Rule("order.calls")
  void theCallsOfAStatementRunFromLeftToRight(@ForAll Script go, @ForAll Dice dice) {
    String[] between = dice.pick(STATEMENTS_WITH_CALLS).split("#", -1);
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
  void aLogicalOperatorGuardsTheIndexToItsRight(@ForAll Script go, @ForAll Dice dice) {
    int length = dice.below(3);
    int index = dice.below(3);
    boolean inside = index < length;
    boolean and = dice.flip();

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

  @Property
  @Rule("order.operands-first")
  void indicesOnTheLeftAreReadBeforeAnythingIsStored(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.type(GoTypes.SIZED), dice.between(2, 4)).declare(go, "s");
    GoType type = row.type();
    int index = dice.below(row.size());
    int other = (index + 1) % row.size();
    int value = go.tag();
    List<String> form =
        dice.pick(
            List.of(
                List.of("i := $1", "i", "$2", "s[i]"),
                    List.of("t := s", "t", "make([]$3, 4)", "t[$1]"),
                List.of("t := s", "t", "t[1:]", "t[$1]"),
                    List.of("p := &s[$1]", "p", "&s[$2]", "*p")));

    go.then(form.get(0), index)
        .then(
            dice.flip()
                ? Go.text("$1, $2 = $3, $4", form.get(1), form.get(3), form.get(2), "$4")
                : Go.text("$2, $1 = $4, $3", form.get(1), form.get(3), form.get(2), "$4"),
            index,
            other,
            type,
            type.literal(value))
        .printAll(type, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(row.with(index, value).lines()));
  }

  @Property
  @Rule(value = "order.operands-first", part = 2)
  void theRightSideIsReadBeforeAnythingIsStored(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.type(GoTypes.SIZED), dice.between(2, 4));
    List<Integer> order = dice.shuffled(IntStream.range(0, row.size()).boxed().toList());
    declareIndexable(go, dice, row);

    go.then("$1 = $2", elements(order.stream().sorted().toList()), elements(order));
    printIndexable(go, row);

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(order.stream().map(row::shown).toList()));
  }

  @Property
  @Rule("order.stores")
  void storesHappenFromLeftToRightAlsoForTheResultsOfACall(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.type(GoTypes.SIZED), dice.between(1, 3));
    Row values = go.row(row.type(), dice.between(2, 3));
    List<Integer> targets = dice.several(values.size(), () -> dice.below(row.size()));
    declareIndexable(go, dice, row);

    if (dice.flip()) {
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

  @Property
  @Rule("order.panic-keeps-earlier-stores")
  void theStoresBeforeOneThatPanicsHaveHappened(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.type(GoTypes.SIZED), 2);
    GoType type = row.type();
    declareIndexable(go, dice, row);
    List<String> fault =
        dice.pick(
            List.of(
                List.of("[]$1", "bad[0]"),
                List.of("map[int]$1", "bad[0]"),
                List.of("*$1", "*bad")));
    int value = go.tag();

    go.zero("bad", Go.text(fault.get(0), type))
        .printPanics("x[0], $1, x[1] = $2, $2, $2", fault.get(1), type.literal(value));
    printIndexable(go, row);

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(true, row.with(0, value))));
  }

  @Property
  @Rule("order.update-evaluates-once")
  void anUpdateEvaluatesItsOperandsOnce(@ForAll Script go, @ForAll Dice dice) {
    String type = dice.pick("[]int", "map[int]int", "*[2]int");
    int step = dice.pick(1, -1, 5);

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

  @Property
  @Rule("order.panic-is-an-error")
  void aRunTimePanicHasAValueThatIsAnError(@ForAll Script go, @ForAll Dice dice) {
    String fault =
        dice.pick(
            "println([]int{}[$1+1])",
            "println(\"abc\"[$1:])",
            "println(len([]int{}[:$1]))",
            "println(len(make([]int, $1)))",
            "map[int]int(nil)[$1] = 1",
            "println((*[2]int)(nil)[$1+1])",
            "map[interface{}]int{}[[]int{$1}] = 1");

    go.then("defer func() {\n_, ok := recover().(error)\nprintln(ok)\n}()")
        .then(fault, go.variable("int", -1));

    check(go.source(), outcome -> assertThat(outcome).printed(true).returned());
  }

  /** Declares x as a slice, an array or a map from the row's indices. */
  private static void declareIndexable(Script go, Dice dice, Row row) {
    switch (dice.below(3)) {
      case 0 -> row.declare(go, "x");
      case 1 -> row.declareArray(go, "x");
      default ->
          go.let(
              "x",
              "map[int]" + row.type(),
              "map[int]$1{$2}",
              row.type(),
              IntStream.range(0, row.size())
                  .mapToObj(i -> i + ": " + row.type().literal(row.tag(i)))
                  .toList());
    }
  }

  private static void printIndexable(Script go, Row row) {
    go.then("for i := 0; i < len(x); i++ {\nprintln($1)\n}", row.type().show("x[i]"));
  }

  private static List<String> elements(List<Integer> indices) {
    return indices.stream().map(i -> "x[" + i + "]").toList();
  }
}
