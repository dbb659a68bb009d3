package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.BYTES;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Length;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class SliceAppendProperties extends Conformance {
  @Property
  @Rule("slice.append.values")
  void theResultHoldsTheOldElementsAndThenTheNew(
      @ForAll Slice slice, @ForAll @Length int count, @ForAll Script go) {
    GoType type = slice.declare(go, "s").type();
    Row added = go.row(type, count);

    go.let("t", slice.sliceType(), "append(s, $1)", added.arguments(go))
        .then("println(len(s))")
        .printAll(type, "t");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(slice.length(), slice.elements(), added)));
  }

  @Property
  @Rule("slice.append.string")
  void aSpreadStringAddsItsBytes(
      @ForAll @Of(BYTES) Slice slice, @ForAll Text text, @ForAll Script go) {

    slice.declare(go, "b");

    go.then("b = append(b, $1...)", text.operand(go)).printAll(GoTypes.BYTE, "b");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(slice.elements(), text.row())));
  }

  private static String appendNothing(Script go) {
    return go.oneOf(
        "append(s)",
        "append(s, []$1{}...)",
        "append(s, []$1(nil)...)",
        "append(s, s[:0]...)",
        "append(s, make([]$1, 0)...)",
        "append(s, nil...)");
  }

  @Property
  @Rule("slice.append.nothing")
  void appendingNothingGivesTheSameSlice(@ForAll @Size(min = 1) Slice slice, @ForAll Script go) {
    GoType type = slice.declare(go, "s").type();
    int value = go.tag();

    go.let("t", slice.sliceType(), appendNothing(go), type)
        .then("t[0] = $1\nprintln(len(t), cap(t))", type.literal(value))
        .print(type, "s[0]");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Go.line(slice.length(), slice.capacity()), type.shown(value)));
  }

  @Property
  @Rule("slice.append.nothing-to-nil")
  void appendingNothingToNilGivesNil(@ForAll GoType type, @ForAll Script go) {
    go.use(type);

    go.zero("s", "[]" + type)
        .let("t", "[]" + type, appendNothing(go), type)
        .then("println(t == nil)");

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  /** A slice of interfaces is the one that could be taken for a list of further elements. */
  @Provide
  Arbitrary<Row> innerSlices() {
    return Row.arbitrary(
        Arbitraries.oneOf(Arbitraries.just(GoTypes.INTERFACE), Family.ELEMENTS.arbitrary()),
        Numbers.between(0, 3));
  }

  @Property
  @Rule("slice.append.slice-as-element")
  void aSliceThatIsNotSpreadIsOneElement(
      @ForAll("innerSlices") Row inner,
      @ForAll boolean boxed,
      @ForAll @IntRange(min = 0, max = 1) int nils,
      @ForAll Script go) {
    inner.declare(go, "inner");
    String outer = boxed ? "[]interface{}" : "[]" + inner.sliceType();

    go.zero("s", outer)
        .then("s = append(s, inner)\n" + "s = append(s, nil)\n".repeat(nils))
        .then("println(len(s), s[len(s)-1] == nil)")
        .printAll(inner.type(), boxed ? "s[0].($1)" : "s[0]", inner.sliceType());

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(Go.line(1 + nils, nils > 0), inner)));
  }

  /** A variadic function f, with or without a parameter before the last, declared or a closure. */
  record Variadic(boolean hasFixed, boolean isClosure) {
    /** Declares f, and gives the start of a call to it. */
    String declare(Script go, GoType type, String body) {
      String signature =
          Go.text("($1s ...$2) {\n$3\n}", hasFixed ? "first int, " : "", go.use(type), body);
      if (isClosure) {
        go.then("f := func" + signature);
      } else {
        go.declare("func f" + signature);
      }
      return hasFixed ? "f(0, " : "f(";
    }
  }

  @Provide
  Arbitrary<Variadic> variadics() {
    Arbitrary<Boolean> either = Arbitraries.of(false, true);
    return Combinators.combine(either, either).as(Variadic::new);
  }

  @Property
  @Rule("slice.variadic.none-is-nil")
  void aVariadicParameterWithoutArgumentsIsNil(
      @ForAll("variadics") Variadic function, @ForAll GoType type, @ForAll Script go) {
    String call = function.declare(go, type, "println(s == nil, len(s))");

    go.then("$1$2)", go.oneOf("", "", "", "defer "), call);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0));
  }

  @Property
  @Rule("slice.variadic.fresh-array")
  void listedArgumentsArriveInAFreshArrayOfTheirNumber(
      @ForAll("variadics") Variadic function,
      @ForAll @Size(min = 1, max = 5) Row row,
      @ForAll Script go) {
    GoType type = go.use(row).type();
    String call =
        function.declare(
            go,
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
  void aSpreadSliceIsHandedOverItself(
      @ForAll("variadics") Variadic function,
      @ForAll @Size(min = 1) Row row,
      @ForAll Index end,
      @ForAll Script go) {
    int length = end.between(0, row.size());
    row.declare(go, "a", length);
    int value = go.tag();
    String call =
        function.declare(
            go,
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
