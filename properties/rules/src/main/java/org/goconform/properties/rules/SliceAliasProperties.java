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
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class SliceAliasProperties extends Conformance {
  @Property
  @Rule("slice.alias.write-is-shared")
  void aWriteThroughEitherSliceShowsInTheOther(@ForAll Script go, @ForAll Dice dice) {
    Row parent = go.row(1).declare(go, "a");
    GoType type = parent.type();
    Cut cut = Cut.within(dice, parent.size(), 1);
    int index = dice.edgy(0, cut.length() - 1);
    int value = go.tag();
    boolean throughChild = dice.flip();

    go.let("b", parent.sliceType(), "a[$1]", cut.in(go, parent.size()))
        .then(
            "$1[$2] = $3",
            throughChild ? "b" : "a",
            go.operand(throughChild ? index : cut.low() + index),
            type.literal(value))
        .printAll(type, "a")
        .print(type, "b[$1]", index);

    Row written = parent.with(cut.low() + index, value);
    check(
        go.source(), outcome -> assertThat(outcome).printed(Lines.of(written, type.shown(value))));
  }

  @Property
  @Rule("slice.alias.array-is-shared")
  void aSliceOfAnArrayIsAViewOfThatArray(@ForAll Script go, @ForAll Dice dice) {
    Row array = go.row(1).declareArray(go, "a");
    GoType type = array.type();
    Cut cut = Cut.within(dice, array.size(), 1);
    int value = go.tag();
    Row replacement = go.row(type, array.size()).declareArray(go, "other");

    go.let("s", array.sliceType(), dice.pick("a[$1]", "(&a)[$1]"), cut.in(go, array.size()))
        .then("s[0] = $1", type.literal(value))
        .print(type, "a[$1]", cut.low())
        .then("a = other")
        .printAll(type, "s");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(type.shown(value), cut.of(replacement))));
  }

  @Property
  @Rule("slice.alias.header-is-copied")
  void anAssignedSliceSharesElementsButNotItsLength(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(2).declare(go, "a");
    GoType type = row.type();
    int value = go.tag();
    int dropped = dice.between(1, row.size() - 1);
    boolean inField = dice.oneIn(3);
    String change =
        Go.text("$1 = $1[$2:]\n$1[0] = $3", inField ? "b.s" : "b", dropped, type.literal(value));

    if (inField) {
      go.then("b := struct{ s []$1 }{a}", type).then(change);
    } else if (dice.flip()) {
      go.declare("func change(b []$1) {\n$2\n}", type, change).then("change(a)");
    } else {
      go.let("b", row.sliceType(), "a").then(change);
    }
    go.printAll(type, "a");

    check(go.source(), outcome -> assertThat(outcome).printed(row.with(dropped, value).lines()));
  }

  @Property
  @Rule("slice.alias.reslice-reveals")
  void reslicingUpToTheCapacityRevealsWhatTheArrayHolds(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "a");
    GoType type = row.type();
    Cut cut = Cut.within(dice, row.size() - 1, 0);
    int hidden = dice.edgy(cut.high(), row.size() - 1);
    int value = go.tag();

    go.let("b", row.sliceType(), "a[$1]", cut.in(go, row.size()))
        .then("a[$1] = $2", hidden, type.literal(value))
        .then("b = b[:cap(b)]")
        .printAll(type, "b");

    Row revealed = row.with(hidden, value).slice(cut.low(), row.size());
    check(go.source(), outcome -> assertThat(outcome).printed(revealed.lines()));
  }

  @Property
  @Rule("slice.alias.copy-is-independent")
  void aWriteToACopyOrItsSourceDoesNotShowInTheOther(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "a");
    GoType type = row.type();
    int index = dice.edgy(0, row.size() - 1);
    List<String> sides = dice.shuffled(List.of("a", "b"));

    if (dice.flip()) {
      go.let("b", row.sliceType(), "make([]$1, len(a))", type).then("copy(b, a)");
    } else {
      go.let(
          "b",
          row.sliceType(),
          dice.pick("append([]$1(nil), a...)", "append([]$1{}, a...)", "append(a[:0:0], a...)"),
          type);
    }
    go.then(type.overwrite(sides.get(0) + "[" + index + "]", go.tag()))
        .printAll(type, sides.get(1));

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("slice.alias.copy-is-shallow")
  void copiedInnerSlicesStillShareTheirArrays(@ForAll Script go, @ForAll Dice dice) {
    Row inner = go.row(1).declare(go, "inner");
    GoType type = inner.type();
    int rows = dice.between(1, 4);
    int at = dice.below(rows);
    int value = go.tag();
    String outer = "[][]" + type;

    go.let("a", outer, "make($1, $2)", outer, rows).then("a[$1] = inner", at);
    if (dice.flip()) {
      go.let("b", outer, "make($1, $2)", outer, rows).then("copy(b, a)");
    } else {
      go.let("b", outer, "append(a, nil)");
    }
    go.then("b[$1][0] = $2\nb[$1] = nil", at, type.literal(value)).printAll(type, "a[$1]", at);

    check(go.source(), outcome -> assertThat(outcome).printed(inner.with(0, value).lines()));
  }

  @Property
  @Rule("slice.alias.conversion-shares")
  void aConvertedSliceKeepsItsArrayLengthAndCapacity(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1);
    GoType type = row.type();
    int length = dice.edgy(1, row.size());
    row.declare(go, "a", length);
    int value = go.tag();

    go.declare("type List []$1", type)
        .let("b", "List", "List(a)")
        .let("c", row.sliceType(), "[]$1(b)", type)
        .then("$1[0] = $2", dice.pick("b", "c"), type.literal(value))
        .then("println(len(c), cap(c))")
        .print(type, "a[0]");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Go.line(length, row.size()), type.shown(value)));
  }
}
