package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceCopyProperties extends Conformance {
  @Property
  @Rule("slice.copy.count")
  void copyReturnsTheShorterLengthWhateverTheCapacities(@ForAll Script go, @ForAll Dice dice) {
    Row to = go.row(0);
    Row from = go.row(to.type(), dice.length(0));
    int toLength = dice.edgy(0, to.size());
    int fromLength = dice.edgy(0, from.size());
    to.declare(go, "to", toLength);
    from.declare(go, "from", fromLength);

    go.then("n := copy(to, from)\nprintln(n, len(to), cap(to), len(from))");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printedLine(Math.min(toLength, fromLength), toLength, to.size(), fromLength));
  }

  @Property
  @Rule("slice.copy.leading-elements")
  void copyWritesTheLeadingElementsAndNothingAroundThem(@ForAll Script go, @ForAll Dice dice) {
    Row to = go.row(1).declare(go, "to");
    Row from = go.row(to.type(), dice.between(1, to.size() + 2)).declare(go, "from");
    Bounds target = Bounds.within(dice, to.size(), 1);
    Bounds source = Bounds.within(dice, from.size(), 1);
    int count = Math.min(target.length(), source.length());

    go.then("copy(to[$1], from[$2])", target.in(go, to.size()), source.in(go, from.size()))
        .printAll(to.type(), "to");

    Row after = to.overwrite(target.low(), source.of(from).slice(0, count));
    check(go.source(), outcome -> assertThat(outcome).printed(after.lines()));
  }

  @Property
  @Rule("slice.copy.overlap-up")
  void copyingToHigherIndicesReadsEachElementBeforeItIsOverwritten(
      @ForAll Script go, @ForAll Dice dice) {
    Overlap overlap = Overlap.of(go, dice);
    checkMove(go, overlap.row, overlap.lower, overlap.upper, overlap.count);
  }

  @Property
  @Rule("slice.copy.overlap-down")
  void copyingToLowerIndicesReadsEachElementBeforeItIsOverwritten(
      @ForAll Script go, @ForAll Dice dice) {
    Overlap overlap = Overlap.of(go, dice);
    checkMove(go, overlap.row, overlap.upper, overlap.lower, overlap.count);
  }

  /** Two runs of {@code count} elements that share at least one. */
  private record Overlap(Row row, int lower, int upper, int count) {
    static Overlap of(Script go, Dice dice) {
      int count = dice.length(2);
      int lower = dice.below(4);
      int upper = lower + dice.edgy(0, count - 1);
      Situations.cover("real overlap", upper > lower);
      Row row = go.row(go.type(GoTypes.SIZED), upper + count + dice.below(2));
      return new Overlap(row, lower, upper, count);
    }
  }

  private void checkMove(Script go, Row row, int from, int to, int count) {
    row.declare(go, "s");
    go.then(
            "copy(s[$1:], s[$2])",
            go.operand(to),
            new Bounds(from, from + count).in(go, row.size()))
        .printAll(row.type(), "s");

    Row after = row.overwrite(to, row.slice(from, from + count));
    check(go.source(), outcome -> assertThat(outcome).printed(after.lines()));
  }

  @Property
  @Rule("slice.copy.nothing")
  void copyWithANilOrEmptySideDoesNothing(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "s");
    String empty = dice.pick("[]$1(nil)", "[]$1{}", "s[len(s):]", "s[1:1]", "make([]$1, 0, 4)");

    go.let("e", row.sliceType(), empty, row.type())
        .then("n := copy($1)\nprintln(n, len(e))", dice.pick("s, e", "e, s", "e, e"))
        .printAll(row.type(), "s");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of("0 0", row)));
  }

  @Property
  @Rule("slice.copy.from-string")
  void copyTakesTheBytesOfAString(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.any(dice, 0);
    Row to = go.row(GoTypes.BYTE, dice.edgy(0, text.length() + 2)).declare(go, "b");
    Bounds target = Bounds.within(dice, to.size(), to.size() / 2);
    int count = Math.min(target.length(), text.length());

    go.then("n := copy(b[$1], $2)\nprintln(n)", target.in(go, to.size()), text.operand(go))
        .printAll(GoTypes.BYTE, "b");

    Row after = to.overwrite(target.low(), text.row().slice(0, count));
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(count, after)));
  }

  @Property
  @Rule("slice.copy.append-from-itself")
  void appendingPartOfASliceToItselfAddsTheOldElements(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(3).declare(go, "s");
    int kept = dice.edgy(0, row.size());
    Bounds added = Bounds.within(dice, row.size(), 2);
    boolean fits = kept + added.length() <= row.size();
    Situations.cover("overlaps upward in place", fits && added.low() < kept && kept < added.high());
    Situations.cover(
        "overlaps downward in place",
        fits && kept < added.low() && added.low() < kept + added.length());
    Situations.cover("moves", !fits);

    go.then("s = append(s[:$1], s[$2]...)", go.operand(kept), added.in(go, row.size()))
        .printAll(row.type(), "s");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(row.slice(0, kept).plus(added.of(row)).lines()));
  }

  @Property
  @Rule("slice.copy.append-own-elements")
  void listedElementsAreAllReadBeforeAppendWritesAny(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.element(), dice.between(2, 5)).declare(go, "s");
    int kept = dice.below(row.size() - 1);
    List<Integer> picked =
        dice.several(dice.between(2, row.size() - kept), () -> dice.below(row.size()));

    go.then("s = append(s[:$1], $2)", kept, picked.stream().map(i -> "s[" + i + "]").toList())
        .printAll(row.type(), "s");

    Row added = new Row(row.type(), picked.stream().map(row::tag).toList());
    check(
        go.source(),
        outcome -> assertThat(outcome).printed(row.slice(0, kept).plus(added).lines()));
  }
}
