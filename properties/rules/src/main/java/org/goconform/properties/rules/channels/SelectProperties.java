package org.goconform.properties.rules.channels;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class SelectProperties extends Conformance {
  /**
   * A case of a select: the state of its channel {@code $1}, which has elements like {@code $2}.
   */
  enum Case {
    RECEIVE_FROM_EMPTY(false, "$1 := make(chan $2, 1)", 0),
    RECEIVE_FROM_UNBUFFERED(false, "$1 := make(chan $2)", 0),
    SEND_TO_FULL(true, "$1 := make(chan $2, 1)\n$1 <- $3", 1),
    SEND_TO_UNBUFFERED(true, "$1 := make(chan $2)", 0),
    RECEIVE(false, "$1 := make(chan $2, 2)\n$1 <- $3", 0),
    SEND(true, "$1 := make(chan $2, 1)", 1),
    RECEIVE_FROM_CLOSED(false, "$1 := make(chan $2)\nclose($1)", 0);

    final boolean sends;
    final String setUp;

    /** Once the case has run, if it can. */
    final int lengthAfter;

    Case(boolean sends, String setUp, int lengthAfter) {
      this.sends = sends;
      this.setUp = setUp;
      this.lengthAfter = lengthAfter;
    }

    /** Declares the channel, and gives the start of the clause. */
    String declare(Script go, String channel, GoType type, int tag) {
      go.then(setUp, channel, type, type.literal(tag));
      return sends
          ? Go.text("case $1 <- $2:", channel, type.literal(tag))
          : Go.text("case v := <-$1:\ngot = v", channel);
    }
  }

  @Provide
  Arbitrary<List<Case>> blocked() {
    return Mixtures.lists(
        Arbitraries.of(
            Case.RECEIVE_FROM_EMPTY,
            Case.RECEIVE_FROM_UNBUFFERED,
            Case.SEND_TO_FULL,
            Case.SEND_TO_UNBUFFERED),
        Numbers.between(0, 4));
  }

  @Property
  @Rule("channel.select.ready")
  void theOnlyCaseThatCanProceedRunsAndWithoutOneTheDefaultDoes(
      @ForAll GoType type,
      @ForAll("blocked") List<Case> others,
      @ForAll Case last,
      @ForAll Index index,
      @ForAll Script go) {
    int at = index.between(0, others.size());
    List<Case> cases = new ArrayList<>(others);
    cases.add(at, last);
    boolean ready = last.compareTo(Case.RECEIVE) >= 0;
    Row values = go.row(type, cases.size());
    int old = go.tag();
    go.let("got", type, old);
    StringJoiner clauses = new StringJoiner("\n");
    for (int i = 0; i < cases.size(); i++) {
      clauses.add(cases.get(i).declare(go, "c" + i, type, values.tag(i))).add("println(" + i + ")");
    }

    go.then(
            "select {\n$1\n$2}",
            clauses,
            ready && go.omitsDefault() ? "" : "default:\nprintln(-1)\n")
        .print(type, "got")
        .then(
            "println($1)",
            IntStream.range(0, cases.size()).mapToObj(i -> "len(c" + i + ")").toList());

    int got = last == Case.RECEIVE ? values.tag(at) : last == Case.RECEIVE_FROM_CLOSED ? 0 : old;
    String lengths = Go.line(cases.stream().map(each -> each.lengthAfter).toArray());
    check(
        go.source(),
        outcome -> assertThat(outcome).printed(ready ? at : -1, type.shown(got), lengths));
  }

  @Property
  @Rule("channel.select.one-of-several")
  void eachSelectRunsJustOneOfTheCasesThatCanProceed(
      @ForAll @Size(min = 2, max = 4) Row row,
      @ForAll @Size(4) List<Boolean> sends,
      @ForAll Script go) {
    GoType type = go.use(row).type();
    go.then("var c [$1]chan $2\nvar got [$1]$2\nvar runs [$1]int", row.size(), type)
        .then("for i := range c {\nc[i] = make(chan $1, 1)\n}", type);
    StringJoiner clauses = new StringJoiner("\n");
    StringJoiner collect = new StringJoiner("\n");
    for (int i = 0; i < row.size(); i++) {
      String send = Go.text("c[$1] <- $2", i, type.literal(row.tag(i)));
      String receive = Go.text("got[$1] = <-c[$1]", i);
      clauses.add(Go.text("case $1:\nruns[$2]++", sends.get(i) ? send : receive, i));
      if (sends.get(i)) {
        collect.add(receive);
      } else {
        go.then(send);
      }
    }

    go.then(
            "idle := 0\nfor n := 0; n <= len(c); n++ {\nselect {\n$1\ndefault:\nidle++\n}\n}",
            clauses)
        .then("println(idle)\n$1", collect)
        .then("for i, v := range got {\nprintln(runs[i], $1)\n}", type.show("v"));

    List<String> lines = Lines.of(1, row.lines().stream().map(line -> Go.line(1, line)).toList());
    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("channel.select.evaluates-once")
  void everyOperandIsEvaluatedInOrderButOnlyTheChosenTarget(
      @ForAll GoType type,
      @ForAll @Size(min = 1, max = 4) List<Boolean> sends,
      @ForAll Index index,
      @ForAll Script go) {
    int chosen = index.between(-1, sends.size() - 1);
    go.declare("var got [1]$1", go.use(type))
        .function(
            "func channel(n int, c chan $1) chan $1 {\nprintln(\"channel\", n)\nreturn c\n}", type)
        .function(
            "func value(n int) $1 {\nprintln(\"value\", n)\nreturn $2\n}", type, type.literal(1))
        .function("func target(n int) int {\nprintln(\"target\", n)\nreturn 0\n}")
        .then("ready := make(chan $1, 2)\nready <- $2\nselect {", type, type.literal(2));
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < sends.size(); i++) {
      go.then(
          sends.get(i)
              ? "case channel($1, $2) <- value($1):"
              : "case got[target($1)] = <-channel($1, $2):",
          i,
          i == chosen ? "ready" : "nil");
      lines.addAll(sends.get(i) ? List.of("channel " + i, "value " + i) : List.of("channel " + i));
    }
    go.then(chosen >= 0 && go.omitsDefault() ? "}" : "default:\n}");

    if (chosen >= 0 && !sends.get(chosen)) {
      lines.add("target " + chosen);
    }
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }
}
