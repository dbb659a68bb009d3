package org.goconform.properties.rules;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class RangeProperties extends Conformance {
  @Property
  @Rule("range.indices")
  void indicesRiseFromZeroWhateverTheBodyDoesToItsVariables(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    boolean array = dice.flip();
    if (array) {
      row.declareArray(go, "x");
    } else {
      row.declare(go, "x");
    }

    go.then(
            "for i, v := range $1 {\nprintln(i, $2)\ni += 2\n$3\n}",
            array ? dice.pick("x", "&x") : "x",
            row.type().show("v"),
            row.type().overwrite("v", go.tag()))
        .printAll(row.type(), "x");

    List<String> numbered =
        IntStream.range(0, row.size()).mapToObj(i -> Go.line(i, row.shown(i))).toList();
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(numbered, row)));
  }

  @Property
  @Rule("range.operand-once")
  void changingTheSliceVariableInTheLoopDoesNotChangeTheLoop(@ForAll Script go, @ForAll Dice dice) {
    Row row =
        go.row(
            go.type(GoTypes.SIZED),
            dice.oneIn(3) ? dice.pick(2, 4, 8, 16, 32) : dice.between(1, 8));
    GoType type = row.type();
    // None of these may write to an element below the first length, whatever the capacity is.
    String change =
        Go.text(
            dice.pick(
                "s = nil",
                "s = s[:0]",
                "s = append(s, $1)",
                "s = append(s[:0:0], $1, $1)",
                "s = s[len(s)-1:]\ns = append(s, $1, $1, $1)",
                "s = s[len(s):]\ns = append(s, $1, $1)"),
            type.literal(go.tag()));
    String loop =
        Go.text(
            "for i, v := range s {\nprintln($1)\nif i == $2 {\n$3\n}\n}",
            type.show("v"),
            dice.flip() ? 0 : dice.below(row.size()),
            change);

    if (dice.oneIn(3)) {
      row.declare(go, "s");
      go.then(loop);
    } else {
      // A slice that is grown from nil and escapes late, or never, may live in a buffer on the
      // stack.
      go.declare("var keep []$1", type)
          .declare(
              "//go:noinline\nfunc run(n int) (result []$1) {\nvar s []$1\nfor i := 1; i <= n; i++ {\ns = append(s, $2)\n}\n$3\n$4\n$5\n}",
              type,
              type.computed("i"),
              dice.pick("", "_ = cap(s)"),
              loop,
              dice.pick("return", "return s", "keep = s\nreturn"))
          .then("run($1)", row.size());
    }

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule(value = "range.operand-once", part = 2)
  void theOperandIsEvaluatedOnceWhateverItsType(@ForAll Script go, @ForAll Dice dice) {
    List<String> operand =
        dice.pick(
            List.of(
                List.of("string", "\"abc\"", "\"\""),
                List.of("[]int", "make([]int, 3)", "nil"),
                List.of("*[3]int", "new([3]int)", "nil"),
                List.of("map[int]int", "map[int]int{1: 1, 2: 2, 3: 3}", "nil")));
    boolean call = dice.flip();

    go.declare(
            "var x = $1\nvar calls int\nfunc get() $2 {\ncalls++\nreturn x\n}",
            operand.get(1),
            operand.get(0))
        .then(
            "n := 0\nfor $1 range $2 {\nn++\nx = $3\n}\nprintln(n, calls)",
            dice.pick("", "_ ="),
            call ? "get()" : "x",
            operand.get(2));

    checkByLaw(go.source(), outcome -> assertThat(outcome).printedLine(3, call ? 1 : 0));
  }

  @Property
  @Rule("range.sees-writes")
  void aLoopOverASliceOrArrayPointerSeesWritesToLaterElements(
      @ForAll Script go, @ForAll Dice dice) {
    checkWriteInLoop(go, dice, dice.pick("&a", "a[:]"), true);
  }

  @Property
  @Rule("range.array-is-copied")
  void aLoopOverAnArrayValueReadsACopy(@ForAll Script go, @ForAll Dice dice) {
    checkWriteInLoop(go, dice, dice.pick("a", "a", "*&a"), false);
  }

  private void checkWriteInLoop(Script go, Dice dice, String operand, boolean seen) {
    Row row = go.row(go.type(GoTypes.SIZED), dice.length(2)).declareArray(go, "a");
    int index = dice.edgy(1, row.size() - 1);
    int value = go.tag();

    go.then(
        "for $1 range $2 {\nprintln($3)\n$4\n}",
        "_, v :=",
        operand,
        row.type().show("v"),
        row.type().overwrite("a[" + index + "]", value));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed((seen ? row.with(index, value) : row).lines()));
  }

  @Property
  @Rule("range.indices-only")
  void aLoopOverTheIndicesOfAnArrayDoesNotEvaluateIt(@ForAll Script go, @ForAll Dice dice) {
    int length = dice.below(5);
    String array = "[" + length + "]" + go.element();
    List<String> operand =
        dice.pick(
            List.of(
                List.of("*" + array, "x"),
                List.of("*" + array, "*x"),
                List.of("[]" + array, "x[1]")));
    String variables = dice.pick("i :=", "i, _ :=", "");

    go.zero("x", operand.get(0))
        .then(
            "n := 0\nfor $1 range $2 {\nn += $3\n}\nprintln(n)",
            variables,
            operand.get(1),
            variables.isEmpty() ? "1" : "i");

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(variables.isEmpty() ? length : length * (length - 1) / 2));
  }

  @Property
  @Rule("range.assigns-targets")
  void aLoopWithEqualsAssignsItsTargetsInEachIteration(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.element(), dice.between(1, 4)).declare(go, "s");
    GoType type = row.type();
    int last = row.size() - 1;

    go.then(dice.pick("to := make([]$1, 5)", "var to [5]$1", "to := map[int]$1{}"), type)
        .then("var i int");
    Row stored;
    if (dice.flip()) {
      go.declare("var calls int\nfunc next() int {\ncalls++\nreturn calls - 1\n}")
          .then("for i, to[next()] = range s {\n}");
      stored = row;
    } else {
      // As in any assignment, the index is read before i is set: it lags one iteration behind.
      go.then("for i, to[i] = range s {\n}");
      stored = last == 0 ? row : row.slice(1, row.size()).plus(Row.zeros(type, 1));
    }
    go.then("println(i)\nfor j := range s {\nprintln($1)\n}", type.show("to[j]"));

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(last, stored)));
  }

  @Property
  @Rule("range.fresh-variables")
  void eachIterationHasItsOwnVariables(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.element(), dice.between(2, 4)).declare(go, "s");
    GoType type = row.type();

    if (dice.flip()) {
      go.then("var kept []*$1\nfor _, v := range s {\nkept = append(kept, &v)\n}", type)
          .then("for _, p := range kept {\nprintln($1)\n}", type.show("*p"));
    } else {
      go.then(
              "var kept []func()\nfor $1 range s {\nkept = append(kept, func() { println($2) })\n}",
              "i :=",
              type.show("s[i]"))
          .then("for _, f := range kept {\nf()\n}");
    }

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("range.integer")
  void aLoopOverAnIntegerCountsFromZeroToBelowIt(@ForAll Script go, @ForAll Dice dice) {
    int count = dice.between(-2, 6);

    if (dice.oneIn(4)) {
      go.then("for i := range $1 {\nprintln(i)\n}", count);
    } else {
      String type =
          count < 0
              ? dice.pick("int", "int8", "int64")
              : dice.pick(IntegerType.values()).toString();
      go.then("for i := range $1 {\nprintln(i)\n$1 = i\ni++\n}", go.variable(type, count));
    }

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(IntStream.range(0, count).boxed().toList()));
  }
}
