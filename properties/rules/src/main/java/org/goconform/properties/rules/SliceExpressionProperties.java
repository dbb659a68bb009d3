package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.LooseCut;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceExpressionProperties extends Conformance {
  /** Declares s as the slice or as its whole array, and gives the length of s. */
  private static int declare(Script go, Slice slice, boolean isArray) {
    return isArray ? slice.array().declareArray(go, "s").size() : slice.declare(go, "s").length();
  }

  @Property
  @Rule("slice.expr.elements")
  void theResultHasTheElementsFromLowToHighWhichDefaultsToTheLength(
      @ForAll @Size(min = 1) Row row,
      @ForAll Index end,
      @ForAll Cut cut,
      @ForAll boolean toTheLength,
      @ForAll Script go) {
    int length = end.between(0, row.size());
    row.declare(go, "s", length);
    Bounds part =
        toTheLength ? new Bounds(cut.low().between(0, length), length) : cut.within(row.size(), 0);

    go.let("t", row.sliceType(), "s[$1]", part.in(go, length)).printAll(row.type(), "t");

    check(go.source(), outcome -> assertThat(outcome).printed(part.of(row).lines()));
  }

  @Property
  @Rule("slice.expr.capacity")
  void theResultHasTheOperandsCapacityMinusLow(
      @ForAll Slice slice, @ForAll @OneIn(4) boolean isArray, @ForAll Cut cut, @ForAll Script go) {
    int length = declare(go, slice, isArray);
    Bounds part = cut.within(slice.capacity(), 0);

    go.let("t", slice.sliceType(), "s[$1]", part.in(go, length)).then("println(len(t), cap(t))");

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(part.length(), slice.capacity() - part.low()));
  }

  @Property
  @Rule("slice.expr.bounds")
  void boundsOutOfOrderOrBeyondTheCapacityPanic(
      @ForAll Slice slice, @ForAll LooseCut cut, @ForAll Script go) {
    int length = slice.declare(go, "s").length();
    Bounds bounds = cut.near(length, slice.capacity());
    Situations.cover(
        "low lies between length and capacity",
        bounds.high() == length && length < bounds.low() && bounds.low() <= slice.capacity());

    checkBounds(
        go,
        slice.array(),
        bounds.atRunTime(go, length),
        bounds.fits(slice.capacity()),
        bounds.length());
  }

  @Property
  @Rule("slice.expr.array-bounds")
  void boundsBeyondTheLengthOfAnArrayPanic(
      @ForAll Row row, @ForAll boolean byPointer, @ForAll LooseCut cut, @ForAll Script go) {
    if (byPointer) {
      go.let("s", "*" + row.arrayType(), "new($1)", row.arrayType()).use(row);
    } else {
      row.declareArray(go, "s");
    }
    Bounds bounds = cut.near(row.size(), row.size());

    checkBounds(
        go, row, bounds.atRunTime(go, row.size()), bounds.fits(row.size()), bounds.length());
  }

  @Property
  @Rule("slice.expr.full")
  void aFullSliceExpressionHasCapacityMaxMinusLow(
      @ForAll @Size(min = 1) Row row,
      @ForAll Index end,
      @ForAll @OneIn(3) boolean isArray,
      @ForAll Index third,
      @ForAll Cut cut,
      @ForAll Script go) {
    declare(go, new Slice(row, end.between(0, row.size())), isArray);
    int max = third.between(0, row.size());
    Bounds part = cut.within(max, 0);

    go.let("t", row.sliceType(), "s[$1]", part.upTo(go, max))
        .then("println(cap(t))")
        .printAll(row.type(), "t");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(max - part.low(), part.of(row))));
  }

  @Property
  @Rule("slice.expr.full-bounds")
  void threeBoundsOutOfOrderOrBeyondTheCapacityPanic(
      @ForAll Slice slice,
      @ForAll @OneIn(4) boolean isArray,
      @ForAll Edge third,
      @ForAll LooseCut cut,
      @ForAll Script go) {
    int max = third.around(declare(go, slice, isArray), slice.capacity());
    Bounds bounds = cut.near(Math.max(0, max), Math.max(0, max));

    checkBounds(
        go,
        slice.array(),
        bounds.atRunTimeUpTo(go, max),
        bounds.fits(max) && max <= slice.capacity(),
        bounds.length());
  }

  private void checkBounds(Script go, Row row, String bounds, boolean valid, int length) {
    go.let("t", row.sliceType(), "s[$1]", bounds).then("println(len(t))");

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(valid ? List.of(length) : List.of()).panickedIf(!valid));
  }
}
