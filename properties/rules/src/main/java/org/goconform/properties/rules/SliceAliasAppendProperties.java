package org.goconform.properties.rules;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceAliasAppendProperties extends Conformance {
  @Property
  @Rule("slice.alias.append-in-place")
  void anAppendThatFitsWritesIntoTheSharedArray(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "a");
    GoType type = row.type();
    Bounds cut = Bounds.within(dice, row.size() - 1, 0);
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
    Bounds cut = Bounds.within(dice, max, 0);
    Row added = go.row(type, max - cut.high() + dice.below(2));
    boolean fits = cut.high() + added.size() <= max;

    go.let("b", row.sliceType(), "a[$1]", cut.upTo(go, max))
        .then("b = append(b, $1)", added.arguments(go))
        .printAll(type, "a");

    Row after = fits ? row.overwrite(cut.high(), added) : row;
    check(go.source(), outcome -> assertThat(outcome).printed(after.lines()));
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
}
