package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class SliceAppendProperties extends Conformance {
  @Property
  @Rule("slice.append.values")
  void theResultHoldsTheOldElementsAndThenTheNew(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    int length = dice.edgy(0, row.size());
    row.declare(go, "s", length);
    Row added = go.row(row.type(), dice.length(0));

    go.let("t", row.sliceType(), "append(s, $1)", added.arguments(go))
        .then("println(len(s))")
        .printAll(row.type(), "t");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(length, row.slice(0, length), added)));
  }

  @Property
  @Rule("slice.append.string")
  void aSpreadStringAddsItsBytes(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(GoTypes.BYTE, dice.length(0));
    int length = dice.edgy(0, row.size());
    row.declare(go, "b", length);
    Text text = Text.any(dice, 0);

    go.then("b = append(b, $1...)", text.operand(go)).printAll(GoTypes.BYTE, "b");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(row.slice(0, length), text.row())));
  }

  private static String appendNothing(Dice dice) {
    return dice.pick(
        "append(s)",
        "append(s, []$1{}...)",
        "append(s, []$1(nil)...)",
        "append(s, s[:0]...)",
        "append(s, make([]$1, 0)...)",
        "append(s, nil...)");
  }

  @Property
  @Rule("slice.append.nothing")
  void appendingNothingGivesTheSameSlice(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1);
    int length = dice.edgy(1, row.size());
    row.declare(go, "s", length);
    int value = go.tag();

    go.let("t", row.sliceType(), appendNothing(dice), row.type())
        .then("t[0] = $1\nprintln(len(t), cap(t))", row.type().literal(value))
        .print(row.type(), "s[0]");

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(Go.line(length, row.size()), row.type().shown(value)));
  }

  @Property
  @Rule("slice.append.nothing-to-nil")
  void appendingNothingToNilGivesNil(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();

    go.zero("s", "[]" + type)
        .let("t", "[]" + type, appendNothing(dice), type)
        .then("println(t == nil)");

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("slice.append.slice-as-element")
  void aSliceThatIsNotSpreadIsOneElement(@ForAll Script go, @ForAll Dice dice) {
    boolean boxed = dice.flip();
    Row inner =
        go.row(boxed && dice.flip() ? go.use(GoTypes.INTERFACE) : go.element(), dice.below(4))
            .declare(go, "inner");
    String outer = boxed ? "[]interface{}" : "[]" + inner.sliceType();
    int nils = dice.below(2);

    go.zero("s", outer)
        .then("s = append(s, inner)\n" + "s = append(s, nil)\n".repeat(nils))
        .then("println(len(s), s[len(s)-1] == nil)")
        .printAll(inner.type(), boxed ? "s[0].($1)" : "s[0]", inner.sliceType());

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(Go.line(1 + nils, nils > 0), inner)));
  }

  /** Declares f, as a function or a closure, and gives the start of a call to it. */
  private static String variadic(Script go, Dice dice, GoType type, String body) {
    boolean fixed = dice.flip();
    String signature = Go.text("($1s ...$2) {\n$3\n}", fixed ? "first int, " : "", type, body);
    if (dice.flip()) {
      go.declare("func f" + signature);
    } else {
      go.then("f := func" + signature);
    }
    return fixed ? "f(0, " : "f(";
  }

  @Property
  @Rule("slice.variadic.none-is-nil")
  void aVariadicParameterWithoutArgumentsIsNil(@ForAll Script go, @ForAll Dice dice) {
    String call = variadic(go, dice, go.element(), "println(s == nil, len(s))");

    go.then("$1$2)", dice.oneIn(4) ? "defer " : "", call);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0));
  }

  @Property
  @Rule("slice.variadic.fresh-array")
  void listedArgumentsArriveInAFreshArrayOfTheirNumber(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.element(), dice.between(1, 5));
    GoType type = row.type();
    String call =
        variadic(
            go,
            dice,
            type,
            Go.text(
                "println(len(s), cap(s))\nprintln($1)\n$2",
                type.show("s[len(s)-1]"),
                type.overwrite("s[len(s)-1]", go.tag())));

    go.then("for i := 0; i < 2; i++ {\n$1$2)\n}", call, row.literals());

    List<String> once = List.of(Go.line(row.size(), row.size()), row.shown(row.size() - 1));
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(once, once)));
  }

  @Property
  @Rule("slice.variadic.spread-shares")
  void aSpreadSliceIsHandedOverItself(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1);
    int length = dice.edgy(0, row.size());
    row.declare(go, "a", length);
    int value = go.tag();
    String call =
        variadic(
            go,
            dice,
            row.type(),
            "println(s == nil, len(s), cap(s))\ns[:1][0] = " + row.type().literal(value));

    go.then("$1a...)", call).print(row.type(), "a[:1][0]");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Go.line(false, length, row.size()), row.type().shown(value)));
  }
}
