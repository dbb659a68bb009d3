package org.goconform.properties.rules;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceToArrayProperties extends Conformance {
  @Property
  @Rule("slice.convert.to-pointer")
  void anArrayPointerFromASliceAliasesItsElements(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "s");
    Bounds cut = Bounds.within(dice, row.size(), 1);
    Row viewed = cut.of(row).slice(0, dice.edgy(1, cut.length()));
    int value = go.tag();

    go.let(
            "p",
            "*" + viewed.arrayType(),
            "(*$1)(s[$2])",
            viewed.arrayType(),
            cut.in(go, row.size()))
        .then("$1 = $2", dice.pick("p[0]", "s[" + cut.low() + "]"), row.type().literal(value))
        .printAll(row.type(), "p")
        .print(row.type(), "s[$1]", cut.low());

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(Lines.of(viewed.with(0, value), row.type().shown(value))));
  }

  @Property
  @Rule("slice.convert.pointer-needs-length")
  void conversionToAnArrayPointerPanicsIfTheSliceIsShorter(@ForAll Script go, @ForAll Dice dice) {
    checkLengthIsNeeded(go, dice, "*");
  }

  @Property
  @Rule("slice.convert.zero-length")
  void aPointerToNoElementsIsNilJustWhenTheSliceIs(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    boolean isNil = dice.oneIn(3);

    go.let(
            "s",
            "[]" + type,
            isNil
                ? "[]$1(nil)"
                : dice.pick("[]$1{}", "make([]$1, 0, 2)", "make([]$1, 2)", "make([]$1, 2)[2:]"),
            type)
        .then("println((*[0]$1)(s) == nil)", type);

    check(go.source(), outcome -> assertThat(outcome).printed(isNil));
  }

  @Property
  @Rule("slice.convert.to-array")
  void anArrayFromASliceIsACopyOfItsLeadingElements(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "s");
    Bounds cut = Bounds.within(dice, row.size(), 1);
    Row copied = cut.of(row).slice(0, dice.edgy(1, cut.length()));

    go.let("a", copied.arrayType(), "$1(s[$2])", copied.arrayType(), cut.in(go, row.size()))
        .then(row.type().overwrite("s[" + cut.low() + "]", go.tag()))
        .printAll(row.type(), "a");

    check(go.source(), outcome -> assertThat(outcome).printed(copied.lines()));
  }

  @Property
  @Rule(value = "slice.convert.to-array", part = 2)
  void conversionToAnArrayPanicsIfTheSliceIsShorter(@ForAll Script go, @ForAll Dice dice) {
    checkLengthIsNeeded(go, dice, "");
  }

  private void checkLengthIsNeeded(Script go, Dice dice, String pointer) {
    Row row = go.row(0);
    boolean isNil = dice.oneIn(5);
    int length = isNil ? 0 : dice.edgy(0, row.size());
    if (isNil) {
      go.zero("s", row.sliceType());
    } else {
      row.declare(go, "s", length);
    }
    int needed = Math.max(0, dice.around(length));

    go.then("x := ($1[$2]$3)(s)\nprintln(len(x))", pointer, needed, row.type());

    check(go.source(), outcome -> assertThat(outcome).panickedIf(needed > length));
  }
}
