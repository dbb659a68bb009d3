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
  @Rule("slice.alias.append-in-place")
  void anAppendThatFitsWritesIntoTheSharedArray(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "a");
    GoType type = row.type();
    Cut cut = Cut.within(dice, row.size() - 1, 0);
    Row added = go.row(type, dice.edgy(1, row.size() - cut.high()));
    int value = go.tag();
    Situations.cover("fills the capacity", cut.high() + added.size() == row.size());

    go.let("b", row.sliceType(), "append(a[$1], $2)", cut.in(go, row.size()), added.arguments(go))
        .then("b[0] = $1", type.literal(value))
        .printAll(type, "a");

    Row written = row.overwrite(cut.high(), added).with(cut.low(), value);
    check(go.source(), outcome -> assertThat(outcome).printed(written.lines()));
  }

  @Property
  @Rule("slice.alias.append-moves")
  void anAppendThatDoesNotFitLeavesTheOldArrayAlone(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1);
    GoType type = row.type();
    int length = dice.edgy(1, row.size());
    row.declare(go, "a", length);
    Row added = go.row(type, row.size() - length + dice.between(1, 3));
    int index = dice.edgy(0, length - 1);
    int value = go.tag();
    Situations.cover("some of the values would fit", length < row.size());

    go.let("b", row.sliceType(), "append(a, $1)", added.arguments(go))
        .then(type.overwrite("b[" + index + "]", value))
        .printAll(type, "a[:cap(a)]")
        .print(type, "b[$1]", index);

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(row, type.shown(value))));
  }

  @Property
  @Rule("slice.alias.sibling-appends")
  void twoAppendsToOneSliceCollideJustWhenBothFit(@ForAll Script go, @ForAll Dice dice) {
    Row base = go.row(0);
    GoType type = base.type();
    int spare = dice.below(3);
    base.plus(go.row(type, spare)).declare(go, "a", base.size());
    Row first = go.row(type, dice.between(1, 2));
    Row second = go.row(type, dice.between(1, 2));
    boolean collide = first.size() <= spare && second.size() <= spare;
    Situations.cover("both fit", collide);

    go.let("b", base.sliceType(), "append(a, $1)", first.arguments(go))
        .let("c", base.sliceType(), "append(a, $1)", second.arguments(go))
        .print(type, "b[$1]", base.size())
        .print(type, "c[$1]", base.size());

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed((collide ? second : first).shown(0), second.shown(0)));
  }

  @Property
  @Rule("slice.alias.max-protects")
  void anAppendCannotWritePastTheThirdIndex(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "a");
    GoType type = row.type();
    int max = dice.edgy(0, row.size() - 1);
    Cut cut = Cut.within(dice, max, 0);
    Row added = go.row(type, max - cut.high() + dice.below(2));
    boolean fits = cut.high() + added.size() <= max;

    go.let("b", row.sliceType(), "a[$1]", cut.upTo(go, max))
        .then("b = append(b, $1)", added.arguments(go))
        .printAll(type, "a");

    Row after = fits ? row.overwrite(cut.high(), added) : row;
    check(go.source(), outcome -> assertThat(outcome).printed(after.lines()));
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
  @Rule("slice.alias.pointer-stays")
  void aPointerToAnElementStaysWithTheArrayItWasTakenFrom(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1);
    GoType type = row.type();
    int spare = dice.below(3);
    row.plus(go.row(type, spare)).declare(go, "s", row.size());
    int index = dice.edgy(0, row.size() - 1);
    Row added = go.row(type, dice.between(1, 2));
    int value = go.tag();
    boolean moves = added.size() > spare;
    Situations.cover("reallocation with a live alias", moves);

    go.let("p", "*" + type, "&s[$1]", go.operand(index))
        .then("s = append(s, $1)", added.arguments(go))
        .then("*p = $1", type.literal(value))
        .print(type, "s[$1]", index)
        .print(type, "*p");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(moves ? row.shown(index) : type.shown(value), type.shown(value)));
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
