package org.goconform.properties.rules.flow;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class IteratorProperties extends Conformance {
  @Property
  @Rule("iterator.yields")
  void theBodyRunsOnceForEachYieldWithCopiesOfItsArguments(
      @ForAll @Size(max = 5) Row row, @ForAll Walker walker, @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    String seq = walker.over(go, type);

    go.then(
            go.oneOf(
                "for i, v := range $1 {",
                "var i int\nvar v $2\nfor i, v = range $1 {",
                "for i := range $1 {\nv := s[i]"),
            seq,
            type)
        .then("println(i, $1)\ni += 2", type.show("v"))
        .then(type.overwrite("v", go.tag()))
        .then("}")
        .printAll(type, "s");

    List<String> steps =
        IntStream.range(0, row.size()).mapToObj(i -> Go.line(i, row.shown(i))).toList();
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(steps, "done", row)));
  }

  @Property
  @Rule(value = "iterator.yields", part = 2)
  void anAssignedVariableKeepsTheLastValueThatWasYielded(
      @ForAll @Size(max = 3) Row row, @ForAll Home home, @ForAll Script go) {
    GoType type = go.use(row).type();
    int old = go.tag();
    String x = home.declare(go, type, old);
    StringJoiner yields = new StringJoiner(" && ", "_ = ", "").setEmptyValue("");
    row.literals().forEach(value -> yields.add("yield(" + value + ")"));

    go.function("func values(yield func($1) bool) {\n$2\n}", type, yields)
        .then("for $1 = range values {\n$2\n}", x, type.printing(x))
        .print(type, x);

    String last = row.size() == 0 ? type.shown(old) : row.shown(row.size() - 1);
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(row, last)));
  }

  /** A jump in the body of the loop {@code inner}, which stands in the loop {@code outer}. */
  enum Jump {
    CONTINUE("continue", 0),
    BREAK_OF_A_SWITCH("switch {\ndefault:\nbreak\n}\ncontinue", 0),
    CONTINUE_FROM_A_LOOP("for {\ncontinue inner\n}", 0),
    BREAK("break", 1),
    BREAK_FROM_A_LOOP("for {\nbreak inner\n}", 1),
    CONTINUE_OUTER("continue outer", 2),
    BREAK_OUTER("break outer", 3),
    GOTO("goto end", 3);

    final String statement;

    /** How many it skips of: the inner loop, what follows that, and the outer loop. */
    final int reach;

    Jump(String statement, int reach) {
      this.statement = statement;
      this.reach = reach;
    }

    String label(String name) {
      return statement.contains(name) ? name + ":\n" : "";
    }
  }

  @Property
  @Rule("iterator.break")
  void yieldGivesFalseJustIfTheBodyLeftItsLoop(
      @ForAll @Size(min = 1, max = 4) Row row,
      @ForAll Index index,
      @ForAll Walker walker,
      @ForAll Jump jump,
      @ForAll boolean inIterator,
      @ForAll Script go) {
    String seq = walker.over(go, row.declare(go, "s").type());
    int stop = index.in(row);
    String at = go.operand(stop);
    go.function("func once(yield func() bool) { println(yield()) }");

    go.then("$1for $2 {", jump.label("outer"), inIterator ? "range once" : "k := 0; k < 1; k++")
        .then("$1for i := range $2 {", jump.label("inner"), seq)
        .then("if i == $1 {\n$2\n}\nprintln(i)\n}", at, jump.statement)
        .then("println(\"after\")\n}\n$1println(\"end\")", jump.label("end"));

    List<String> lines =
        Lines.of(
            IntStream.range(0, jump.reach == 0 ? row.size() : stop)
                .filter(i -> i != stop)
                .boxed()
                .toList(),
            jump.reach == 0 ? "done" : "stopped",
            jump.reach < 2 ? List.of("after") : List.of(),
            inIterator ? List.of(jump.reach < 3) : List.of(),
            "end");
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("iterator.return")
  void aReturnSetsTheResultsAndThenLetsTheIteratorEnd(
      @ForAll @Size(min = 1, max = 4) Row row,
      @ForAll Index index,
      @ForAll Walker walker,
      @ForAll boolean named,
      @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    int stop = index.in(row);
    String seq = walker.over(go, type, "defer copy(*p, make([]" + type + ", len(*p)))");
    String leave =
        named && go.omitsDefault()
            ? "at, found = i, v\nreturn"
            : go.oneOf("return i, v", "_ = v\nreturn i, s[i]");

    go.then("find := func() ($1) {", Go.text(named ? "at int, found $1" : "int, $1", type))
        .then("for i, v := range $1 {\nif i == $2 {\n$3\n}\n}", seq, go.operand(stop), leave)
        .then("return -1, $1\n}", type.literal(0))
        .then("i, v := find()\nprintln(i)")
        .print(type, "v")
        .print(type, "s[i]");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed("stopped", stop, row.shown(stop), type.shown(0)));
  }

  @Property
  @Rule("iterator.defer")
  void aCallDeferredInTheBodyWaitsForTheFunctionAroundTheLoop(
      @ForAll @Size(min = 1, max = 4) Row row, @ForAll Walker walker, @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    String seq = walker.over(go, type, "defer println(\"cleanup\")");

    go.function("func show(v $1) {\n$2\n}", type, type.printing("v"))
        .then("defer println(\"first\")\nfor _, v := range $1 {", seq)
        .then(go.oneOf("defer show(v)", "w := v\ndefer func() { show(w) }()"))
        .then(type.overwrite("v", go.tag()))
        .then("}\ndefer println(\"last\")\nprintln(\"after\")");

    List<String> lines = Lines.of("done", "cleanup", "after", "last", reversed(row), "first");
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  private static List<String> reversed(Row row) {
    return IntStream.range(0, row.size()).mapToObj(i -> row.shown(row.size() - 1 - i)).toList();
  }

  @Property
  @Rule("iterator.panic")
  void aPanicInTheBodyRunsTheIteratorsDeferredCallsFirst(
      @ForAll @Size(min = 1, max = 4) Row row,
      @ForAll Index index,
      @ForAll Walker walker,
      @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    int stop = index.in(row);
    String seq = walker.over(go, type, "defer println(\"cleanup\")");
    String at = go.operand(stop);

    go.then("for i, v := range $1 {\ndefer $2", seq, type.printing("v"))
        .then("if i == $1 {\n$2\n}\n}", at, go.oneOf("panic(i)", "s[len(s)+i] = v"))
        .then("println(\"after\")");

    List<String> lines = Lines.of("cleanup", reversed(row.slice(0, stop + 1)));
    check(go.source(), outcome -> assertThat(outcome).printed(lines).panicked());
  }

  /** What the body does to the slice that the iterator reads. */
  enum Change {
    WRITE_LAST,
    APPEND,
    TRUNCATE,
    REPLACE
  }

  @Property
  @Rule("iterator.sees-changes")
  void anIteratorSeesWhatTheBodyChangedBeforeItsNextYield(
      @ForAll @Size(min = 2, max = 5) Row row,
      @ForAll Index index,
      @ForAll Walker walker,
      @ForAll Change change,
      @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    String seq = walker.over(go, type);
    int step = index.below(row.size() - 1);
    Row other = go.row(type, row.size());
    String statement =
        switch (change) {
          case WRITE_LAST -> type.overwrite("s[len(s)-1]", other.tag(0));
          case APPEND -> Go.text("s = append(s, $1)", other.literals());
          case TRUNCATE -> "s = s[:i+1]";
          case REPLACE -> Go.text("s = []$1{$2}", type, other.literals());
        };
    String at = go.operand(step);

    go.then("for i, v := range $1 {\nif i == $2 {\n$3", seq, at, statement)
        .then(walker == Walker.VARIABLE ? "seq = nil\n}" : "}")
        .print(type, "v")
        .then("}");

    Row seen =
        switch (change) {
          case WRITE_LAST -> row.with(row.size() - 1, other.tag(0));
          case APPEND -> row.plus(other);
          case TRUNCATE -> row.slice(0, step + 1);
          case REPLACE -> other.overwrite(0, row.slice(0, step + 1));
        };
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(seen, "done")));
  }

  @Property
  @Rule("iterator.fresh-variables")
  void whatOneIterationKeptOutlivesTheOthers(
      @ForAll @Size(min = 2, max = 5) Row row,
      @ForAll Walker walker,
      @ForAll boolean captured,
      @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    String seq = walker.over(go, type);
    String keeper = Go.text(captured ? "func() $1" : "*$1", type);

    go.zero("kept", "[" + row.size() + "]" + keeper)
        .then("for i, v := range $1 {", seq)
        .then(go.oneOf("", "v := v"))
        .then("kept[i] = $1\n}", captured ? keeper + " { return v }" : "&v")
        .then(
            "for _, each := range kept {\nv := $1\n$2\n}",
            captured ? "each()" : "*each",
            type.printing("v"));

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of("done", row)));
  }

  @Property
  @Rule("iterator.yield-after-end")
  void aYieldAfterTheLoopEndedPanicsAndDoesNotRunTheBody(
      @ForAll GoType type, @ForAll boolean kept, @ForAll Script go) {
    int tag = go.tag();
    String again = "(" + go.use(type).literal(go.tag()) + ")";

    go.declare("var late func($1) bool", type)
        .function(
            "func values(yield func($1) bool) {\nyield($2)\n$3\n}",
            type,
            type.literal(tag),
            kept ? "late = yield" : "yield" + again)
        .then("for v := range values {")
        .print(type, "v")
        .then(kept ? go.oneOf("", "break") : go.oneOf("break", "return"))
        .then("}")
        .then(kept ? "late" + again : "");

    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(type.shown(tag)).panicked());
  }
}
