package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.SIZED;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class RangeProperties extends Conformance {
  @Property
  @Rule("range.indices")
  void indicesRiseFromZeroWhateverTheBodyDoesToItsVariables(
      @ForAll Row row, @ForAll boolean array, @ForAll Script go) {

    if (array) {
      row.declareArray(go, "x");
    } else {
      row.declare(go, "x");
    }

    go.then(
            "for i, v := range $1 {\nprintln(i, $2)\ni += 2\n$3\n}",
            array ? go.oneOf("x", "&x") : "x",
            row.type().show("v"),
            row.type().overwrite("v", go.tag()))
        .printAll(row.type(), "x");

    List<String> numbered =
        IntStream.range(0, row.size()).mapToObj(i -> Go.line(i, row.shown(i))).toList();
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(numbered, row)));
  }

  /** Short rows, and ones that just fill a capacity that was reached by doubling. */
  @Provide
  Arbitrary<Row> rangedRows() {
    Arbitrary<Integer> sizes =
        Arbitraries.frequencyOf(
            Tuple.of(2, Numbers.between(1, 8)),
            Tuple.of(1, Arbitraries.of(2, 4, 8, 16, 32).withoutEdgeCases()));
    return Row.arbitrary(Family.SIZED.arbitrary(), sizes);
  }

  /** None of these writes $1 to an element below the first length, whatever the capacity is. */
  @Provide
  Arbitrary<String> changesOfS() {
    return Arbitraries.of(
        "s = nil",
        "s = s[:0]",
        "s = append(s, $1)",
        "s = append(s[:0:0], $1, $1)",
        "s = s[len(s)-1:]\ns = append(s, $1, $1, $1)",
        "s = s[len(s):]\ns = append(s, $1, $1)");
  }

  @Provide
  Arbitrary<Index> oftenFirst() {
    return Arbitraries.oneOf(Arbitraries.just(Index.FIRST), Index.arbitrary());
  }

  @Property
  @Rule("range.operand-once")
  void changingTheSliceVariableInTheLoopDoesNotChangeTheLoop(
      @ForAll("rangedRows") Row row,
      @ForAll @OneIn(3) boolean declared,
      @ForAll("changesOfS") String change,
      @ForAll("oftenFirst") Index iteration,
      @ForAll Script go) {
    GoType type = go.use(row).type();
    String loop =
        Go.text(
            "for i, v := range s {\nprintln($1)\nif i == $2 {\n$3\n}\n}",
            type.show("v"),
            iteration.in(row),
            Go.text(change, type.literal(go.tag())));

    if (declared) {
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
              go.oneOf("", "_ = cap(s)"),
              loop,
              go.oneOf("return", "return s", "keep = s\nreturn"))
          .then("run($1)", row.size());
    }

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  /** A type that can be ranged over, a value of three elements, and a value of none. */
  enum Operand {
    STRING("string", "\"abc\"", "\"\""),
    SLICE("[]int", "make([]int, 3)", "nil"),
    ARRAY_POINTER("*[3]int", "new([3]int)", "nil"),
    MAP("map[int]int", "map[int]int{1: 1, 2: 2, 3: 3}", "nil");

    final String type;
    final String full;
    final String empty;

    Operand(String type, String full, String empty) {
      this.type = type;
      this.full = full;
      this.empty = empty;
    }
  }

  @Property
  @Rule(value = "range.operand-once", part = 2)
  void theOperandIsEvaluatedOnceWhateverItsType(
      @ForAll Operand operand, @ForAll boolean call, @ForAll Script go) {

    go.declare(
            "var x = $1\nvar calls int\nfunc get() $2 {\ncalls++\nreturn x\n}",
            operand.full,
            operand.type)
        .then(
            "n := 0\nfor $1 range $2 {\nn++\nx = $3\n}\nprintln(n, calls)",
            go.oneOf("", "_ ="),
            call ? "get()" : "x",
            operand.empty);

    checkByLaw(go.source(), outcome -> assertThat(outcome).printedLine(3, call ? 1 : 0));
  }

  @Property
  @Rule("range.sees-writes")
  void aLoopOverASliceOrArrayPointerSeesWritesToLaterElements(
      @ForAll @Size(min = 2) @Of(SIZED) Row array, @ForAll Index later, @ForAll Script go) {
    checkWriteInLoop(go, array, later, go.oneOf("&a", "a[:]"), true);
  }

  @Property
  @Rule("range.array-is-copied")
  void aLoopOverAnArrayValueReadsACopy(
      @ForAll @Size(min = 2) @Of(SIZED) Row array, @ForAll Index later, @ForAll Script go) {
    checkWriteInLoop(go, array, later, go.oneOf("a", "a", "*&a"), false);
  }

  private void checkWriteInLoop(Script go, Row row, Index later, String operand, boolean seen) {
    row.declareArray(go, "a");
    int index = later.between(1, row.size() - 1);
    int value = go.tag();

    go.then(
        "for _, v := range $1 {\nprintln($2)\n$3\n}",
        operand,
        row.type().show("v"),
        row.type().overwrite("a[" + index + "]", value));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed((seen ? row.with(index, value) : row).lines()));
  }

  /** A nil variable x, and the way from it to an array of type $1. */
  enum NilOperand {
    POINTER("*$1", "x"),
    INDIRECTION("*$1", "*x"),
    ELEMENT("[]$1", "x[1]");

    final String type;
    final String array;

    NilOperand(String type, String array) {
      this.type = type;
      this.array = array;
    }
  }

  @Property
  @Rule("range.indices-only")
  void aLoopOverTheIndicesOfAnArrayDoesNotEvaluateIt(
      @ForAll GoType element,
      @ForAll @IntRange(min = 0, max = 4) int length,
      @ForAll NilOperand operand,
      @ForAll Script go) {
    String array = "[" + length + "]" + go.use(element);
    String variables = go.oneOf("i :=", "i, _ :=", "");

    go.zero("x", Go.text(operand.type, array))
        .then(
            "n := 0\nfor $1 range $2 {\nn += $3\n}\nprintln(n)",
            variables,
            operand.array,
            variables.isEmpty() ? "1" : "i");

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(variables.isEmpty() ? length : length * (length - 1) / 2));
  }

  @Property
  @Rule("range.assigns-targets")
  void aLoopWithEqualsAssignsItsTargetsInEachIteration(
      @ForAll @Size(min = 1, max = 4) Row row, @ForAll boolean indexedByCall, @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    int last = row.size() - 1;

    go.then(go.oneOf("to := make([]$1, 5)", "var to [5]$1", "to := map[int]$1{}"), type)
        .then("var i int");
    Row stored;
    if (indexedByCall) {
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
  void eachIterationHasItsOwnVariables(
      @ForAll @Size(min = 2, max = 4) Row row, @ForAll boolean byPointer, @ForAll Script go) {
    GoType type = row.declare(go, "s").type();

    if (byPointer) {
      go.then("var kept []*$1\nfor _, v := range s {\nkept = append(kept, &v)\n}", type)
          .then("for _, p := range kept {\nprintln($1)\n}", type.show("*p"));
    } else {
      go.then(
              "var kept []func()\nfor i := range s {\nkept = append(kept, func() { println($1) })\n}",
              type.show("s[i]"))
          .then("for _, f := range kept {\nf()\n}");
    }

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("range.integer")
  void aLoopOverAnIntegerCountsFromZeroToBelowIt(
      @ForAll @IntRange(min = -2, max = 6) int count,
      @ForAll @OneIn(4) boolean untyped,
      @ForAll IntegerType sized,
      @ForAll Script go) {

    if (untyped) {
      go.then("for i := range $1 {\nprintln(i)\n}", count);
    } else {
      String type = count < 0 ? go.oneOf("int", "int8", "int64") : sized.toString();
      go.then("for i := range $1 {\nprintln(i)\n$1 = i\ni++\n}", go.variable(type, count));
    }

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(IntStream.range(0, count).boxed().toList()));
  }
}
