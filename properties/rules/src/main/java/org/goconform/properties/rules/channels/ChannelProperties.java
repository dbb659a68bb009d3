package org.goconform.properties.rules.channels;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class ChannelProperties extends Conformance {
  /** Far more than a runtime allocates on its own between two measurements. */
  private static final int LITTER_BYTES = 10_000;

  @Provide
  Arbitrary<Queue> queues() {
    return Queue.arbitrary(Family.ELEMENTS, 0);
  }

  @Provide
  Arbitrary<Queue> filledQueues() {
    return Queue.arbitrary(Family.ELEMENTS, 1);
  }

  @Provide
  Arbitrary<Queue> queuesOfReferences() {
    return Queue.arbitrary(Family.REFERENCES, 1);
  }

  @Property
  @Rule("channel.order")
  void elementsComeOutInTheOrderInWhichTheyWentIn(
      @ForAll("filledQueues") Queue queue,
      @ForAll Index taken,
      @ForAll Index added,
      @ForAll Script go) {
    int first = taken.between(0, queue.declare(go).length());
    Row more = go.row(queue.type(), added.between(0, queue.capacity() - queue.length() + first));

    queue.print(go, first);
    Queue.send(go, more);
    queue.print(go, queue.length() - first + more.size());

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(queue.held(), more)));
  }

  @Property
  @Rule("channel.copy")
  void aSendAndAReceiveEachCopyTheElement(
      @ForAll GoType type, @ForAll Home from, @ForAll Home to, @ForAll Script go) {
    int first = go.tag();
    int second = go.tag();
    String x = from.declare(go, type, first);
    String y = to.declare(go, type, go.tag());

    go.let("c", "chan " + type, "make(chan $1, 2)", type)
        .then("c <- $1\n$2\nc <- $1\n$3", x, type.overwrite(x, second), type.overwrite(x, go.tag()))
        .then(go.oneOf("$1 = <-c", "$1, _ = <-c", "select {\ncase $1 = <-c:\ndefault:\n}"), y)
        .then("c <- $1", x)
        .print(type, y)
        .then(type.overwrite(y, go.tag()))
        .then("z := <-c")
        .print(type, "z");

    check(go.source(), outcome -> assertThat(outcome).printed(type.lines(first, second)));
  }

  @Property
  @Rule("channel.len-and-cap")
  void lenCountsWhatWaitsAndCapNeverChanges(
      @ForAll("filledQueues") Queue queue, @ForAll Script go) {
    String report = "println(len(c), cap(c))";
    int length = queue.declare(go).length();

    go.then("$1\nv := <-c\n$1\nc <- v\n$1\nclose(c)\n$1\n<-c\n$1", report)
        .then(
            "c = make(chan $1$2)\n$3",
            queue.type(),
            go.omitsDefault() ? "" : ", " + go.operand(0),
            report);

    List<String> lines =
        IntStream.of(0, 1, 0, 0, 1)
            .mapToObj(gone -> Go.line(length - gone, queue.capacity()))
            .toList();
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(lines, "0 0")));
  }

  @Property
  @Rule("channel.make")
  void aSizeOfAnyIntegerTypeIsTheCapacityUnlessItIsNegative(
      @ForAll GoType type,
      @ForAll IntegerType sizeType,
      @ForAll @IntRange(max = 5) int small,
      @ForAll @OneIn(3) boolean wantsNegative,
      @ForAll Script go) {
    boolean negative = wantsNegative && sizeType.min().signum() < 0;
    String size =
        negative
            ? go.oneOf("-1", sizeType.min().add(BigInteger.valueOf(small)).toString())
            : Integer.toString(small);

    go.then(
        "c := make(chan $1, $2)\nprintln(len(c), cap(c))",
        go.use(type),
        go.variable(sizeType, size));

    List<String> lines = negative ? List.of() : List.of(Go.line(0, small));
    check(go.source(), outcome -> assertThat(outcome).printed(lines).panickedIf(negative));
  }

  @Property
  @Rule("channel.close.drains")
  void aClosedChannelGivesItsElementsAndThenZeros(
      @ForAll("queues") Queue queue, @ForAll Home home, @ForAll Script go) {
    GoType type = queue.declare(go).type();
    String x = home.declare(go, type, go.tag());

    go.then("close(c)\nfor i := 0; i < $1; i++ {\nok := i%2 == 0", queue.length() + 2)
        .then(go.oneOf("$1, ok = <-c", "select {\ncase $1, ok = <-c:\ndefault:\n}"), x)
        .then("println(ok, $1)\n$2\n}", type.show(x), type.overwrite(x, go.tag()));

    List<String> lines =
        Lines.of(
            queue.held().lines().stream().map(line -> Go.line(true, line)).toList(),
            Collections.nCopies(2, Go.line(false, type.shown(0))));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  /** Statements that panic once {@code c} is closed. */
  enum Misuse {
    SEND("c <- $1"),
    SEND_OR_DEFAULT("select {\ncase c <- $1:\ndefault:\n}"),
    SEND_OR_RECEIVE("select {\ncase c <- $1:\ncase <-make(chan int):\n}"),
    CLOSE_AGAIN("close(c)"),
    CLOSE_NIL("c = nil\nclose(c)");

    final String statements;

    Misuse(String statements) {
      this.statements = statements;
    }
  }

  @Property
  @Rule("channel.close.panics")
  void aClosedChannelTakesNoSendAndNoSecondClose(
      @ForAll("queues") Queue queue, @ForAll Misuse misuse, @ForAll Script go) {
    queue.declare(go);

    go.then("close(c)\nprintln(\"closed\")")
        .then(misuse.statements, queue.type().literal(go.tag()));

    check(go.source(), outcome -> assertThat(outcome).printed("closed").panicked());
  }

  @Property
  @Rule("channel.nil")
  void aNilChannelIsEmptyAndNeverReady(@ForAll GoType type, @ForAll Script go) {
    String send = "case c <- " + go.use(type).literal(go.tag()) + ":\nprintln(\"sent\")\n";
    String receive = go.oneOf("case <-c:", "case _, _ = <-c:") + "\nprintln(\"received\")\n";

    go.zero("c", "chan " + type)
        .then("println(c == nil, len(c), cap(c))\nready := make(chan bool, 1)\nready <- true")
        .then(
            "select {\n$1$2\nprintln(\"neither\")\n}",
            go.oneOf(send, receive, send + receive),
            go.oneOf("default:", "case <-ready:"));

    check(go.source(), outcome -> assertThat(outcome).printed("true 0 0", "neither"));
  }

  @Property
  @Rule("channel.range")
  void aRangeReceivesUntilTheChannelIsClosedAndEmpty(
      @ForAll("filledQueues") Queue queue, @ForAll Script go) {
    GoType type = queue.declare(go).type();
    int late = go.tag();

    go.then("open := c")
        .then(go.oneOf("for v := range c {", "var v $1\nfor v = range c {"), type)
        .print(type, "v")
        .then("if c != nil {\nc <- $1\nclose(c)\nc = nil\n}\n}", type.literal(late))
        .then("println(len(open))");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(queue.held(), type.shown(late), 0)));
  }

  @Property
  @Rule(value = "channel.range", part = 2)
  void aRangeLeavesItsVariableAtTheLastElementAndTheRestInTheChannel(
      @ForAll("filledQueues") Queue queue,
      @ForAll Index index,
      @ForAll boolean breaks,
      @ForAll Script go) {
    GoType type = queue.declare(go).type();
    int last = breaks ? index.in(queue.held()) : queue.length() - 1;
    int left = queue.length() - 1 - last;

    go.zero("v", type)
        .then("close(c)\nfor v = range c {")
        .then(breaks ? "if len(c) == $1 {\nbreak\n}\n}" : "}", left)
        .print(type, "v")
        .then("println(len(c))");

    check(go.source(), outcome -> assertThat(outcome).printed(queue.held().shown(last), left));
  }

  @Property
  @Rule("channel.identity")
  void channelsAreEqualAndOneKeyJustIfOneMakeMadeThem(
      @ForAll GoType type,
      @ForAll @IntRange(min = 2, max = 14) int count,
      @ForAll Index index,
      @ForAll @IntRange(max = 2) int capacity,
      @ForAll Script go) {
    String narrow = go.oneOf("chan ", "<-chan ", "chan<- ") + go.use(type);
    String key = go.oneOf(narrow, narrow, "interface{}");
    int at = index.below(count);

    go.zero("all", Go.text("[$1]chan $2", count, type))
        .then("m := map[$1]int{}", key)
        .then(
            "for i := range all {\nall[i] = make(chan $1, $2)\nm[all[i]] = i + 1\n}",
            type,
            capacity)
        .then("c := all[$1]\nvar view $2 = c", at, narrow)
        .then(go.oneOf("", "close(c)", capacity == 0 ? "" : "c <- $1"), type.literal(go.tag()))
        .then(
            "println(view == all[$1], view == all[$2], len(view) == len(c))", at, (at + 1) % count)
        .then("println(len(m), m[c], m[make(chan $1)])", type);

    check(
        go.source(),
        outcome -> assertThat(outcome).printed("true false true", Go.line(count, at + 1, 0)));
  }

  @Property
  @Rule("channel.survives-collection")
  void whatWaitsInAChannelIsKeptThroughACollection(
      @ForAll("queuesOfReferences") Queue queue,
      @ForAll boolean closed,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    garbage.declareCollect(go);
    queue.declare(go);

    go.then(closed ? "close(c)\ncollect()" : "collect()");
    queue.print(go, queue.length());

    check(go.source(), outcome -> assertThat(outcome).printed(queue.held().lines()));
  }

  @Property
  @Rule("channel.releases-received")
  void aChannelKeepsNothingAliveThatWasReceived(
      @ForAll @IntRange(min = 6, max = 8) int count, @ForAll boolean inStruct, @ForAll Script go) {
    // A collector that scans stacks conservatively may keep a few for a stale pointer.
    String pointer = "*[" + LITTER_BYTES + "]byte";
    String value = "new([" + LITTER_BYTES + "]byte)";
    String type = inStruct ? "struct{ n [3]int; p " + pointer + " }" : pointer;

    go.declare("var c = make(chan $1, 8)", type)
        .then("var before, after int\n//goconform:measure before = live()")
        .then(
            "for i := 0; i < $1; i++ {\nc <- $2\n}",
            count,
            inStruct ? type + "{p: " + value + "}" : value)
        .then(
            go.oneOf(
                "for len(c) > 0 {\n<-c\n}",
                "for len(c) > 0 {\nselect {\ncase <-c:\ndefault:\n}\n}",
                "close(c)\nfor range c {\n}"))
        .then("//goconform:measure after = live()")
        .then("println(len(c), after-before < $1)", count * LITTER_BYTES * 3 / 4);

    check(go.source(), outcome -> assertThat(outcome).printedLine(0, true));
  }
}
