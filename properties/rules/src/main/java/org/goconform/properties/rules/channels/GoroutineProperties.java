package org.goconform.properties.rules.channels;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/** Each program has one output under every schedule, and leaves no goroutine blocked. */
@PropertyDefaults(tries = 100)
class GoroutineProperties extends Conformance {
  @Property
  @Rule("goroutine.arguments")
  void theGoStatementCopiesTheArguments(@ForAll GoType type, @ForAll Home home, @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    String x = home.declare(go, type, old);
    String function =
        Go.text(
            "(gate, done chan bool, v $1) {\n<-gate\n$2\n$3\ndone <- true\n}",
            type,
            type.printing("v"),
            type.overwrite("v", go.tag()));

    go.function("func show$1", function)
        .then("gate, done := make(chan bool), make(chan bool)")
        .then(
            go.oneOf("go show$1", "go func$2$1", "f := show\ngo f$1\nf = nil"),
            "(gate, done, " + x + ")",
            function)
        .then(type.overwrite(x, changed))
        .then("gate <- true\n<-done")
        .print(type, x);

    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(type.lines(old, changed)));
  }

  @Property
  @Rule("goroutine.handoff")
  void elementsPassThroughAPipelineWholeAndInOrder(
      @ForAll @Size(min = 1, max = 6) Row row,
      @ForAll @Size(max = 2) List<@IntRange(max = 2) Integer> stages,
      @ForAll @IntRange(max = 2) int capacity,
      @ForAll Script go) {
    GoType type = go.use(row).type();
    go.function(
            "func produce(out chan<- $1) {\nvar v $1\nfor i := 1; i <= $2; i++ {\nv = $3\nout <- v\n}\nclose(out)\n}",
            type,
            row.size(),
            type.computed("i"))
        .function(
            "func pass(in <-chan $1, out chan<- $1) {\nfor v := range in {\n$2\n}\nclose(out)\n}",
            type,
            go.oneOf("out <- v", "select {\ncase out <- v:\ncase <-make(chan int):\n}"));

    go.then("c := make(chan $1, $2)\ngo produce(c)", type, capacity);
    stages.forEach(
        size -> go.then("{\nnext := make(chan $1, $2)\ngo pass(c, next)\nc = next\n}", type, size));
    go.then("for v := range c {\n$1\n}", type.printing("v"));

    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("goroutine.close-wakes-all")
  void everyReceiverSeesWhatWasWrittenBeforeTheClose(
      @ForAll @Size(min = 1, max = 4) Row row, @ForAll Script go) {
    GoType type = go.use(row).type();

    go.zero("from", row.arrayType())
        .zero("to", row.arrayType())
        .then(
            "gate, done := make(chan struct{}), make(chan bool, $1)", go.oneOf("0", "1", "len(to)"))
        .then("for i := range to {\ngo func(i int) {\ndone <- true")
        .then(
            go.oneOf(
                "<-gate",
                "for range gate {\n}",
                "select {\ncase <-gate:\ncase <-make(chan int):\n}"))
        .then("to[i] = from[i]\ndone <- true\n}(i)\n}")
        .then("for i := range from {\n<-done\nfrom[i] = $1\n}", type.computed("i+1"))
        .then("close(gate)\nfor range to {\n<-done\n}")
        .printAll(type, "to");

    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }
}
