package org.goconform.properties.rules;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class SliceAliasProperties extends Conformance {
  @Property
  @Rule("slice.alias.write-is-shared")
  void aWriteThroughEitherSliceShowsInTheOther(
      @ForAll @Size(min = 1) Row parent,
      @ForAll Cut cut,
      @ForAll Index place,
      @ForAll boolean throughChild,
      @ForAll Script go) {
    GoType type = parent.declare(go, "a").type();
    Bounds child = cut.within(parent.size(), 1);
    int index = place.below(child.length());
    int value = go.tag();

    go.let("b", parent.sliceType(), "a[$1]", child.in(go, parent.size()))
        .then(
            "$1[$2] = $3",
            throughChild ? "b" : "a",
            go.operand(throughChild ? index : child.low() + index),
            type.literal(value))
        .printAll(type, "a")
        .print(type, "b[$1]", index);

    Row written = parent.with(child.low() + index, value);
    check(
        go.source(), outcome -> assertThat(outcome).printed(Lines.of(written, type.shown(value))));
  }

  @Property
  @Rule("slice.alias.array-is-shared")
  void aSliceOfAnArrayIsAViewOfThatArray(
      @ForAll @Size(min = 1) Row array, @ForAll Cut cut, @ForAll Script go) {
    GoType type = array.declareArray(go, "a").type();
    Bounds view = cut.within(array.size(), 1);
    int value = go.tag();
    Row replacement = go.row(type, array.size()).declareArray(go, "other");

    go.let("s", array.sliceType(), go.oneOf("a[$1]", "(&a)[$1]"), view.in(go, array.size()))
        .then("s[0] = $1", type.literal(value))
        .print(type, "a[$1]", view.low())
        .then("a = other")
        .printAll(type, "s");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(type.shown(value), view.of(replacement))));
  }

  enum Receiver {
    FIELD,
    PARAMETER,
    VARIABLE
  }

  @Property
  @Rule("slice.alias.header-is-copied")
  void anAssignedSliceSharesElementsButNotItsLength(
      @ForAll @Size(min = 2) Row row,
      @ForAll Receiver receiver,
      @ForAll Index newStart,
      @ForAll Script go) {
    GoType type = row.declare(go, "a").type();
    int value = go.tag();
    int dropped = newStart.between(1, row.size() - 1);
    String copy = receiver == Receiver.FIELD ? "b.s" : "b";
    String change = Go.text("$1 = $1[$2:]\n$1[0] = $3", copy, dropped, type.literal(value));

    switch (receiver) {
      case FIELD -> go.then("b := struct{ s []$1 }{a}", type).then(change);
      case PARAMETER -> go.declare("func change(b []$1) {\n$2\n}", type, change).then("change(a)");
      case VARIABLE -> go.let("b", row.sliceType(), "a").then(change);
    }
    go.printAll(type, "a");

    check(go.source(), outcome -> assertThat(outcome).printed(row.with(dropped, value).lines()));
  }

  @Property
  @Rule("slice.alias.reslice-reveals")
  void reslicingUpToTheCapacityRevealsWhatTheArrayHolds(
      @ForAll @Size(min = 1) Row row, @ForAll Cut cut, @ForAll Index beyond, @ForAll Script go) {
    GoType type = row.declare(go, "a").type();
    Bounds visible = cut.within(row.size() - 1, 0);
    int hidden = beyond.between(visible.high(), row.size() - 1);
    int value = go.tag();

    go.let("b", row.sliceType(), "a[$1]", visible.in(go, row.size()))
        .then("a[$1] = $2", hidden, type.literal(value))
        .then("b = b[:cap(b)]")
        .printAll(type, "b");

    Row revealed = row.with(hidden, value).slice(visible.low(), row.size());
    check(go.source(), outcome -> assertThat(outcome).printed(revealed.lines()));
  }

  @Property
  @Rule("slice.alias.copy-is-independent")
  void aWriteToACopyOrItsSourceDoesNotShowInTheOther(
      @ForAll @Size(min = 1) Row row,
      @ForAll boolean byAppend,
      @ForAll Index index,
      @ForAll boolean toTheCopy,
      @ForAll Script go) {
    GoType type = row.declare(go, "a").type();

    if (byAppend) {
      go.let(
          "b",
          row.sliceType(),
          "append(" + go.oneOf("[]$1(nil)", "[]$1{}", "a[:0:0]") + ", a...)",
          type);
    } else {
      go.let("b", row.sliceType(), "make([]$1, len(a))", type).then("copy(b, a)");
    }
    go.then(type.overwrite(Go.text("$1[$2]", toTheCopy ? "b" : "a", index.in(row)), go.tag()))
        .printAll(type, toTheCopy ? "a" : "b");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("slice.alias.copy-is-shallow")
  void copiedInnerSlicesStillShareTheirArrays(
      @ForAll @Size(min = 1) Row inner,
      @ForAll @IntRange(min = 1, max = 4) int rows,
      @ForAll Index place,
      @ForAll boolean byAppend,
      @ForAll Script go) {
    GoType type = inner.declare(go, "inner").type();
    int at = place.below(rows);
    int value = go.tag();
    String outer = "[][]" + type;

    go.let("a", outer, "make($1, $2)", outer, rows).then("a[$1] = inner", at);
    if (byAppend) {
      go.let("b", outer, "append(a, nil)");
    } else {
      go.let("b", outer, "make($1, $2)", outer, rows).then("copy(b, a)");
    }
    go.then("b[$1][0] = $2\nb[$1] = nil", at, type.literal(value)).printAll(type, "a[$1]", at);

    check(go.source(), outcome -> assertThat(outcome).printed(inner.with(0, value).lines()));
  }

  @Property
  @Rule("slice.alias.conversion-shares")
  void aConvertedSliceKeepsItsArrayLengthAndCapacity(
      @ForAll @Size(min = 1) Slice slice, @ForAll Script go) {
    GoType type = slice.declare(go, "a").type();
    int value = go.tag();

    go.declare("type List []$1", type)
        .let("b", "List", "List(a)")
        .let("c", slice.sliceType(), "[]$1(b)", type)
        .then("$1[0] = $2", go.oneOf("b", "c"), type.literal(value))
        .then("println(len(c), cap(c))")
        .print(type, "a[0]");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Go.line(slice.length(), slice.capacity()), type.shown(value)));
  }
}
