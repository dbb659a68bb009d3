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
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceAliasAppendProperties extends Conformance {
  @Property
  @Rule("slice.alias.append-in-place")
  void anAppendThatFitsWritesIntoTheSharedArray(
      @ForAll @Size(min = 1) Row row, @ForAll Cut cut, @ForAll Index count, @ForAll Script go) {
    GoType type = row.declare(go, "a").type();
    Bounds part = cut.within(row.size() - 1, 0);
    Row added = go.row(type, count.between(1, row.size() - part.high()));
    int value = go.tag();
    Situations.cover("fills the capacity", part.high() + added.size() == row.size());

    go.let("b", row.sliceType(), "append(a[$1], $2)", part.in(go, row.size()), added.arguments(go))
        .then("b[0] = $1", type.literal(value))
        .printAll(type, "a");

    Row written = row.overwrite(part.high(), added).with(part.low(), value);
    check(go.source(), outcome -> assertThat(outcome).printed(written.lines()));
  }

  @Property
  @Rule("slice.alias.append-moves")
  void anAppendThatDoesNotFitLeavesTheOldArrayAlone(
      @ForAll @Size(min = 1) Slice slice,
      @ForAll @IntRange(min = 1, max = 3) int excess,
      @ForAll Index place,
      @ForAll Script go) {
    GoType type = slice.declare(go, "a").type();
    Row added = go.row(type, slice.spare() + excess);
    int index = place.in(slice.elements());
    int value = go.tag();
    Situations.cover("some of the values would fit", slice.spare() > 0);

    go.let("b", slice.sliceType(), "append(a, $1)", added.arguments(go))
        .then(type.overwrite("b[" + index + "]", value))
        .printAll(type, "a[:cap(a)]")
        .print(type, "b[$1]", index);

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(slice.array(), type.shown(value))));
  }

  @Property
  @Rule("slice.alias.sibling-appends")
  void twoAppendsToOneSliceCollideJustWhenBothFit(
      @ForAll Row base,
      @ForAll @IntRange(min = 0, max = 2) int spare,
      @ForAll @IntRange(min = 1, max = 2) int firstCount,
      @ForAll @IntRange(min = 1, max = 2) int secondCount,
      @ForAll Script go) {
    GoType type = go.use(base).type();
    base.plus(go.row(type, spare)).declare(go, "a", base.size());
    Row first = go.row(type, firstCount);
    Row second = go.row(type, secondCount);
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
  void anAppendCannotWritePastTheThirdIndex(
      @ForAll @Size(min = 1) Row row,
      @ForAll Index third,
      @ForAll Cut cut,
      @ForAll boolean overflows,
      @ForAll Script go) {
    GoType type = row.declare(go, "a").type();
    int max = third.in(row);
    Bounds part = cut.within(max, 0);
    Row added = go.row(type, max - part.high() + (overflows ? 1 : 0));

    go.let("b", row.sliceType(), "a[$1]", part.upTo(go, max))
        .then("b = append(b, $1)", added.arguments(go))
        .printAll(type, "a");

    Row after = overflows ? row : row.overwrite(part.high(), added);
    check(go.source(), outcome -> assertThat(outcome).printed(after.lines()));
  }

  @Property
  @Rule("slice.alias.pointer-stays")
  void aPointerToAnElementStaysWithTheArrayItWasTakenFrom(
      @ForAll @Size(min = 1) Row row,
      @ForAll @IntRange(min = 0, max = 2) int spare,
      @ForAll Index place,
      @ForAll @IntRange(min = 1, max = 2) int count,
      @ForAll Script go) {
    GoType type = go.use(row).type();
    row.plus(go.row(type, spare)).declare(go, "s", row.size());
    int index = place.in(row);
    Row added = go.row(type, count);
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
