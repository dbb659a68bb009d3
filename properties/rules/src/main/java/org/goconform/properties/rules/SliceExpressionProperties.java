package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Dice;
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
    Bounds cut =
        dice.flip() ? new Bounds(dice.edgy(0, length), length) : Bounds.within(dice, row.size(), 0);

    go.let("t", row.sliceType(), "s[$1]", cut.in(go, length)).printAll(row.type(), "t");

    check(go.source(), outcome -> assertThat(outcome).printed(cut.of(row).lines()));
  }

  @Property
  @Rule("slice.expr.capacity")
  void theResultHasTheOperandsCapacityMinusLow(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    int length = dice.oneIn(4) ? row.declareArray(go, "s").size() : declareWithSpare(go, dice, row);
    Bounds cut = Bounds.within(dice, row.size(), 0);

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
    Bounds cut = Bounds.near(dice, length, row.size());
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
    Bounds cut = Bounds.near(dice, row.size(), row.size());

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
    Bounds cut = Bounds.within(dice, max, 0);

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
    Bounds cut = Bounds.near(dice, Math.max(0, max), Math.max(0, max));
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
}
