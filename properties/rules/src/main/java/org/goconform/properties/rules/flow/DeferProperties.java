package org.goconform.properties.rules.flow;

import static org.goconform.properties.generators.Family.SIZED;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class DeferProperties extends Conformance {
  /** A compiler keeps a deferred call in the frame, unless the statement may run more than once. */
  enum Statement {
    PLAIN("$1"),
    IN_LOOP("for i := 0; i < 1; i++ {\n$1\n}");

    private final String template;

    Statement(String template) {
      this.template = template;
    }

    String of(String call) {
      return Go.text(template, "defer " + call);
    }
  }

  @Property
  @Rule("defer.order")
  void deferredCallsRunLastFirstWithTheArgumentsThatTheyWereGiven(
      @ForAll @Of(SIZED) GoType type,
      @ForAll @IntRange(min = 1, max = 4) int count,
      @ForAll Statement outer,
      @ForAll Statement inner,
      @ForAll Script go) {
    go.use(type);
    StringBuilder body = new StringBuilder();
    List<Object> lines = new ArrayList<>(List.of(type.shown(count + 1), "returning"));
    for (int tag = 1; tag <= count; tag++) {
      body.append(
          Go.text("x = $1\n$2\n", type.literal(tag), (tag % 2 == 1 ? outer : inner).of("show(x)")));
      lines.add(2, type.shown(tag));
    }
    lines.add("returned");

    go.function("func show(x $1) {\n$2\n}", type, type.printing("x"))
        .function("func inner(x $1) {\n$2\n}", type, inner.of("show(x)"))
        .function(
            "func outer() {\nvar x $1\n$2x = $3\ninner(x)\nprintln(\"returning\")\n}",
            type,
            body,
            type.literal(count + 1))
        .then("outer()\nprintln(\"returned\")");

    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("defer.results")
  void aDeferredCallSeesAndSetsNamedResults(
      @ForAll @Of(SIZED) GoType type,
      @ForAll Statement statement,
      @ForAll @OneIn(4) boolean unnamed,
      @ForAll Script go) {
    go.use(type);
    String change = Go.text("func() {\n$1\nr = $2\n}()", type.printing("r"), type.literal(2));
    String ending = unnamed ? "r = $3\nreturn r" : go.oneOf("return $3", "r = $3\nreturn");

    go.function(
            (unnamed ? "func f() $1 {\nvar r $1" : "func f() (r $1) {") + "\n$2\n" + ending + "\n}",
            type,
            statement.of(change),
            type.literal(1))
        .then("got := f()")
        .print(type, "got");

    check(go.source(), outcome -> assertThat(outcome).printed(type.lines(1, unnamed ? 1 : 2)));
  }

  @Provide
  Arbitrary<Panic> panics() {
    return Arbitraries.of(Panic.OTHERS);
  }

  @Provide
  Arbitrary<Panic> bounds() {
    return Arbitraries.of(Panic.ofBounds("int", "4"));
  }

  /** A 32-bit target has other entry points for these. */
  @Provide
  Arbitrary<Panic> wideBounds() {
    return Arbitraries.of(Panic.ofBounds("int64", "1<<32 + 1"));
  }

  private void checkUnwinding(Panic panic, Statement statement, Script go) {
    go.function(
            "func f() {\n$1\n$2\n}", statement.of("func() { println(\"inner\") }()"), panic.in(go))
        .then("defer func() { println(\"outer\") }()\nf()\nprintln(\"went on\")");

    check(go.source(), outcome -> assertThat(outcome).printed("inner", "outer").panicked());
  }

  @Property
  @Rule("defer.on-panic")
  void everyPanicRunsTheDeferredCalls(
      @ForAll("panics") Panic panic, @ForAll Statement statement, @ForAll Script go) {
    checkUnwinding(panic, statement, go);
  }

  @Property
  @Rule(value = "defer.on-panic", part = 2)
  void everyFailedBoundsCheckRunsThem(
      @ForAll("bounds") Panic panic, @ForAll Statement statement, @ForAll Script go) {
    checkUnwinding(panic, statement, go);
  }

  @Property
  @Rule(value = "defer.on-panic", part = 3)
  void everyFailedCheckOfAWideBoundRunsThem(
      @ForAll("wideBounds") Panic panic, @ForAll Statement statement, @ForAll Script go) {
    checkUnwinding(panic, statement, go);
  }

  /** What the function that panics defers, and whether that stops the panic. */
  enum Rescue {
    CLOSURE("func() { recover() }()", true),
    FUNCTION("rescue()", true),
    THROUGH_A_CALL("func() { rescue() }()", false),
    BUILT_IN("recover()", false),
    DEFERRED_IN_TURN("func() { defer recover() }()", true);

    final String call;
    final boolean stops;

    Rescue(String call, boolean stops) {
      this.call = call;
      this.stops = stops;
    }
  }

  @Property
  @Rule("defer.recover")
  void onlyADeferredFunctionThatCallsRecoverItselfStopsAPanic(
      @ForAll("panics") Panic panic,
      @ForAll Rescue rescue,
      @ForAll Statement statement,
      @ForAll Script go) {
    go.function("func rescue() { recover() }")
        .function(
            "func f() (r int) {\nr = 7\n$1\n$2\nreturn 1\n}",
            statement.of(rescue.call),
            panic.in(go))
        .then("defer func() { println(recover() != nil) }()\nprintln(f())");

    List<Object> lines = rescue.stops ? List.of(7, false) : List.of(true);
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }
}
