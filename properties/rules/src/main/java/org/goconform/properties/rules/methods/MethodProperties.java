package org.goconform.properties.rules.methods;

import static org.goconform.properties.generators.Family.RECEIVERS;

import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Home;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class MethodProperties extends Conformance {
  @Property
  @Rule("method.receiver.value-is-copied")
  void aMethodThatOverwritesItsValueReceiverLeavesTheVariableAlone(
      @ForAll @Of(RECEIVERS) GoType type, @ForAll Home home, @ForAll Script go) {
    int old = go.tag();
    String x = home.declare(go, type, old);
    Methods.look(go, type);

    go.then(go.oneOf("$1.look()", "$1.look()", "(&$1).look()", "p := &$1\np.look()"), x)
        .print(type, x);

    check(go.source(), outcome -> assertThat(outcome).printed(type.lines(old, old)));
  }

  @Property
  @Rule(value = "method.receiver.value-is-copied", part = 2)
  void aValueReceiverDoesNotSeeAWriteToTheVariable(
      @ForAll @Of(RECEIVERS) GoType type, @ForAll Home home, @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    String x = home.declare(go, type, old);
    go.function(
        "func (r T) replace(origin *T) T {\n$1\nreturn r\n}", type.overwrite("(*origin)", changed));

    go.then(go.oneOf("y := $1.replace(&$1)", "p := &$1\ny := p.replace(p)"), x)
        .print(type, "y")
        .print(type, x);

    check(go.source(), outcome -> assertThat(outcome).printed(type.lines(old, changed)));
  }

  @Property
  @Rule("method.receiver.pointer-shares")
  void aPointerMethodChangesTheVariableAndNoCopyOfIt(
      @ForAll @Of(RECEIVERS) GoType type, @ForAll Home home, @ForAll Script go) {
    int old = go.tag();
    String x = home.declare(go, type, old);
    int changed = Methods.set(go, type);

    go.let("before", type, x)
        .then(go.oneOf("$1.set()", "($1).set()", "(&$1).set()", "p := &$1\n(*p).set()"), x)
        .print(type, x)
        .print(type, "before");

    check(go.source(), outcome -> assertThat(outcome).printed(type.lines(changed, old)));
  }

  /** Statements that call {@code set} for element {@code $1} of {@code s}, or for a copy of it. */
  enum ElementCall {
    INDEXED(true, "s[$1].set()"),
    INDEXED_IN_RANGE(true, "for i := range s {\nif i == $1 {\ns[i].set()\n}\n}"),
    OF_RETURNED_SLICE(true, "func() []T { return s }()[$1].set()"),
    POINTER_IN_MAP(true, "m := map[string]*T{\"k\": &s[$1]}\nm[\"k\"].set()"),
    RANGE_VALUE(false, "for i, v := range s {\nif i == $1 {\nv.set()\n}\n}"),
    READ_FROM_SLICE(false, "v := s[$1]\nv.set()"),
    READ_FROM_MAP(false, "m := map[int]T{1: s[$1]}\nv := m[1]\nv.set()\ns[$1] = m[1]"),
    VALUE_IN_MAP(false, "m := map[int]T{1: s[$1]}\nm[1].setCopy()\ns[$1] = m[1]"),
    VALUE_IN_SLICE(false, "s[$1].setCopy()");

    final boolean reaches;
    final String statements;

    ElementCall(boolean reaches, String statements) {
      this.reaches = reaches;
      this.statements = statements;
    }
  }

  @Property
  @Rule("method.receiver.elements")
  void aMethodChangesAnElementOnlyThroughItsAddress(
      @ForAll @Of(RECEIVERS) @Size(min = 1, max = 4) Row row,
      @ForAll Index index,
      @ForAll ElementCall call,
      @ForAll Script go) {
    row.declare(go, "s");
    int at = index.in(row);
    int changed = Methods.set(go, row.type());

    go.function("func (r T) setCopy() { r.set() }")
        .then(call.statements, go.operand(at))
        .printAll(row.type(), "s");

    Row after = call.reaches ? row.with(at, changed) : row;
    check(go.source(), outcome -> assertThat(outcome).printed(after.lines()));
  }

  @Property
  @Rule("method.receiver.nil-pointer")
  void aNilPointerReachesAPointerMethodButNoValueMethod(
      @ForAll @Of(RECEIVERS) GoType type, @ForAll boolean byPointer, @ForAll Script go) {
    go.use(type);
    go.function(
            byPointer
                ? "func (r *T) m() { println(r == nil) }"
                : go.oneOf("func (r T) m() { println(false) }", "func (T) m() {}"))
        .zero("p", "*T")
        .then("println(\"before\")")
        .then(go.oneOf("p.m()", "p.m()", "(*T).m(p)", "var i interface{ m() } = p\ni.m()"));

    List<?> lines = byPointer ? List.of("before", true) : List.of("before");
    check(go.source(), outcome -> assertThat(outcome).printed(lines).panickedIf(!byPointer));
  }

  @Property
  @Rule("method.receiver.deferred")
  void aDeferredMethodGetsTheReceiverThatTheDeferSaw(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll Binding binding,
      @ForAll boolean inLoop,
      @ForAll Script go) {
    String defer = inLoop ? "for n := 0; n < 2; n++ {\ndefer $1()\n}" : "defer $1()";

    String seen = binding.bindThenChange(go, type, home, defer);

    List<String> lines = Collections.nCopies(inLoop ? 2 : 1, seen);
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("method.value.copies-receiver")
  void aMethodValueKeepsACopyAndEachCallCopiesThat(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll boolean behindPointer,
      @ForAll Script go) {
    checkTwoCalls(behindPointer ? Binding.VALUE_BEHIND_POINTER : Binding.VALUE, type, home, go);
  }

  @Property
  @Rule("method.value.keeps-pointer")
  void aValueOfAPointerMethodStaysWithItsVariable(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll boolean implicit,
      @ForAll Script go) {
    checkTwoCalls(implicit ? Binding.ADDRESS : Binding.POINTER, type, home, go);
  }

  @Property
  @Rule("method.value.of-interface")
  void aMethodValueOfAnInterfaceKeepsWhatThatHeld(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll boolean holdsPointer,
      @ForAll Script go) {
    checkTwoCalls(
        holdsPointer ? Binding.POINTER_IN_INTERFACE : Binding.VALUE_IN_INTERFACE, type, home, go);
  }

  private void checkTwoCalls(Binding binding, GoType type, Home home, Script go) {
    String keep = go.oneOf("f := $1", "f := $1", "f := []func(){$1}[0]", "f = $1");
    if (keep.startsWith("f = ")) {
      go.declare("var f func()");
    }

    String seen = binding.bindThenChange(go, type, home, keep);
    go.then("f()\nf()");

    check(go.source(), outcome -> assertThat(outcome).printed(seen, seen));
  }

  /** A nil operand of a selector, and the receiver of the method that it selects. */
  enum NilOperand {
    INTERFACE("interface{ m() }", "T", true),
    POINTER_TO_VALUE_METHOD("*T", "T", true),
    POINTER_TO_POINTER_METHOD("*T", "*T", false),
    POINTER_IN_INTERFACE("interface{ m() }", "*T", false);

    final String type;
    final String receiver;
    final boolean panics;

    NilOperand(String type, String receiver, boolean panics) {
      this.type = type;
      this.receiver = receiver;
      this.panics = panics;
    }
  }

  @Property
  @Rule("method.value.nil-operand")
  void aMethodValueOfNothingPanicsBeforeAnyCall(
      @ForAll @Of(RECEIVERS) GoType type, @ForAll NilOperand operand, @ForAll Script go) {
    go.use(type);
    go.function("func (r $1) m() {}", operand.receiver).zero("x", operand.type);
    if (operand == NilOperand.POINTER_IN_INTERFACE) {
      go.then("x = (*T)(nil)");
    }

    go.then(go.oneOf("f := x.m\n$1\nf()", "_ = x.m\n$1", "defer x.m()\n$1"), "println(\"bound\")");

    List<String> lines = operand.panics ? List.of() : List.of("bound");
    check(go.source(), outcome -> assertThat(outcome).printed(lines).panickedIf(operand.panics));
  }

  /** The type before the dot, what it takes for a receiver, and the receiver as declared. */
  enum Expression {
    VALUE("T", "", "T"),
    VALUE_FROM_POINTER("(*T)", "&", "T"),
    POINTER("(*T)", "&", "*T"),
    INTERFACE_OF_VALUE("Swapper", "", "T"),
    INTERFACE_OF_POINTER_TO_VALUE("Swapper", "&", "T"),
    INTERFACE_OF_POINTER("Swapper", "&", "*T");

    final String owner;
    final String operator;
    final String receiver;

    Expression(String owner, String operator, String receiver) {
      this.owner = owner;
      this.operator = operator;
      this.receiver = receiver;
    }
  }

  @Property
  @Rule("method.expression")
  void aMethodExpressionTakesTheReceiverFirstAndPassesOnTheRest(
      @ForAll @Of(RECEIVERS) GoType type,
      @ForAll Home home,
      @ForAll Expression expression,
      @ForAll @IntRange(max = 2) int extras,
      @ForAll Script go) {
    int old = go.tag();
    int changed = go.tag();
    String x = home.declare(go, type, old);
    boolean shares = expression.receiver.equals("*T");
    String signature = "swap(n int8, v T, rest ...string) (T, int)";
    go.function(
        "func (r $1) $2 {\n$3, v = v, $3\nreturn v, int(n) + len(rest)\n}",
        expression.receiver,
        signature,
        shares ? "*r" : "r");
    if (expression.owner.equals("Swapper")) {
      go.declare("type Swapper interface{ $1 }", signature);
    }

    go.then(
            go.oneOf("y, n := $1.swap($2, 10, $3$4)", "f := $1.swap\ny, n := f($2, 10, $3$4)"),
            expression.owner,
            expression.operator + x,
            type.literal(changed),
            ", \"\"".repeat(extras))
        .then("println(n)")
        .print(type, "y")
        .print(type, x);

    List<String> lines = Lines.of(10 + extras, type.lines(old, shares ? changed : old));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }
}
