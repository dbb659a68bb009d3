package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceExpressionProperties extends Conformance {
  /** Declares s with spare capacity more often than not, and gives its length. */
  private static int declareWithSpare(Script go, Dice dice, Row row) {
    int length = dice.edgy(0, row.size());
    row.declare(go, "s", length);
    return length;
  }

  @Property
  @Rule("slice.expr.elements")
  void theResultHasTheElementsFromLowToHighWhichDefaultsToTheLength(
      @ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1);
    int length = declareWithSpare(go, dice, row);
    Cut cut = dice.flip() ? new Cut(dice.edgy(0, length), length) : Cut.within(dice, row.size(), 0);

    go.let("t", row.sliceType(), "s[$1]", cut.in(go, length)).printAll(row.type(), "t");

    check(go.source(), outcome -> assertThat(outcome).printed(cut.of(row).lines()));
  }

  @Property
  @Rule("slice.expr.capacity")
  void theResultHasTheOperandsCapacityMinusLow(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    int length = dice.oneIn(4) ? row.declareArray(go, "s").size() : declareWithSpare(go, dice, row);
    Cut cut = Cut.within(dice, row.size(), 0);

    go.let("t", row.sliceType(), "s[$1]", cut.in(go, length)).then("println(len(t), cap(t))");

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(cut.length(), row.size() - cut.low()));
  }

  @Property
  @Rule("slice.expr.bounds")
  void boundsOutOfOrderOrBeyondTheCapacityPanic(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    int length = declareWithSpare(go, dice, row);
    Cut cut = Cut.near(dice, length, row.size());
    Situations.cover(
        "low lies between length and capacity",
        cut.high() == length && length < cut.low() && cut.low() <= row.size());

    checkBounds(go, row, cut.atRunTime(go, length), cut.fits(row.size()), cut.length());
  }

  @Property
  @Rule("slice.expr.array-bounds")
  void boundsBeyondTheLengthOfAnArrayPanic(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    if (dice.flip()) {
      row.declareArray(go, "s");
    } else {
      go.let("s", "*" + row.arrayType(), "new($1)", row.arrayType());
    }
    Cut cut = Cut.near(dice, row.size(), row.size());

    checkBounds(go, row, cut.atRunTime(go, row.size()), cut.fits(row.size()), cut.length());
  }

  @Property
  @Rule("slice.expr.full")
  void aFullSliceExpressionHasCapacityMaxMinusLow(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1);
    if (dice.oneIn(3)) {
      row.declareArray(go, "s");
    } else {
      declareWithSpare(go, dice, row);
    }
    int max = dice.edgy(0, row.size());
    Cut cut = Cut.within(dice, max, 0);

    go.let("t", row.sliceType(), "s[$1]", cut.upTo(go, max))
        .then("println(cap(t))")
        .printAll(row.type(), "t");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(max - cut.low(), cut.of(row))));
  }

  @Property
  @Rule("slice.expr.full-bounds")
  void threeBoundsOutOfOrderOrBeyondTheCapacityPanic(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    int length = dice.oneIn(4) ? row.declareArray(go, "s").size() : declareWithSpare(go, dice, row);
    int max = dice.around(length, row.size());
    Cut cut = Cut.near(dice, Math.max(0, max), Math.max(0, max));
    String low = cut.low() == 0 && dice.flip() ? "" : go.variable("int", cut.low());
    String bounds = low + ":" + go.variable("int", cut.high()) + ":" + go.variable("int", max);

    checkBounds(go, row, bounds, cut.fits(max) && max <= row.size(), cut.length());
  }

  private void checkBounds(Script go, Row row, String bounds, boolean valid, int length) {
    go.let("t", row.sliceType(), "s[$1]", bounds).then("println(len(t))");

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(valid ? List.of(length) : List.of()).panickedIf(!valid));
  }

  @Property
  @Rule("slice.convert.to-pointer")
  void anArrayPointerFromASliceAliasesItsElements(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "s");
    Cut cut = Cut.within(dice, row.size(), 1);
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
    Cut cut = Cut.within(dice, row.size(), 1);
    Row copied = cut.of(row).slice(0, dice.edgy(1, cut.length()));

    go.let("a", copied.arrayType(), "$1(s[$2])", copied.arrayType(), cut.in(go, row.size()))
        .then(row.type().overwrite("s[" + cut.low() + "]", go.tag()))
        .printAll(row.type(), "a");

    check(go.source(), outcome -> assertThat(outcome).printed(copied.lines()));
  }

  @Property
  @Rule("slice.convert.to-array")
  void conversionToAnArrayPanicsIfTheSliceIsShorter(@ForAll Script go, @ForAll Dice dice) {
    checkLengthIsNeeded(go, dice, "");
  }

  private void checkLengthIsNeeded(Script go, Dice dice, String pointer) {
    Row row = go.row(0);
    int length = dice.oneIn(5) ? nilSlice(go, row) : declareWithSpare(go, dice, row);
    int needed = Math.max(0, dice.around(length));

    go.then("x := ($1[$2]$3)(s)\nprintln(len(x))", pointer, needed, row.type());

    check(go.source(), outcome -> assertThat(outcome).panickedIf(needed > length));
  }

  private static int nilSlice(Script go, Row row) {
    go.zero("s", row.sliceType());
    return 0;
  }
}
