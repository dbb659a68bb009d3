package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Length;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceCopyProperties extends Conformance {
  @Property
  @Rule("slice.copy.count")
  void copyReturnsTheShorterLengthWhateverTheCapacities(
      @ForAll Slice to,
      @ForAll @Length int fromCapacity,
      @ForAll Index fromEnd,
      @ForAll Script go) {
    to.declare(go, "to");
    Slice from =
        new Slice(go.row(to.type(), fromCapacity), fromEnd.between(0, fromCapacity))
            .declare(go, "from");

    go.then("n := copy(to, from)\nprintln(n, len(to), cap(to), len(from))");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printedLine(
                    Math.min(to.length(), from.length()),
                    to.length(),
                    to.capacity(),
                    from.length()));
  }

  @Property
  @Rule("slice.copy.leading-elements")
  void copyWritesTheLeadingElementsAndNothingAroundThem(
      @ForAll @Size(min = 1) Row to,
      @ForAll Cut ofTo,
      @ForAll Index fromSize,
      @ForAll Cut ofFrom,
      @ForAll Script go) {
    to.declare(go, "to");
    Row from = go.row(to.type(), fromSize.between(1, to.size() + 2)).declare(go, "from");
    Bounds target = ofTo.within(to.size(), 1);
    Bounds source = ofFrom.within(from.size(), 1);
    int count = Math.min(target.length(), source.length());

    go.then("copy(to[$1], from[$2])", target.in(go, to.size()), source.in(go, from.size()))
        .printAll(to.type(), "to");

    Row after = to.overwrite(target.low(), source.of(from).slice(0, count));
    check(go.source(), outcome -> assertThat(outcome).printed(after.lines()));
  }

  @Property
  @Rule("slice.copy.overlap-up")
  void copyingToHigherIndicesReadsEachElementBeforeItIsOverwritten(
      @ForAll("overlaps") Overlap overlap, @ForAll Script go) {

    checkMove(go, overlap.row, overlap.lower, overlap.upper, overlap.count);
  }

  @Property
  @Rule("slice.copy.overlap-down")
  void copyingToLowerIndicesReadsEachElementBeforeItIsOverwritten(
      @ForAll("overlaps") Overlap overlap, @ForAll Script go) {

    checkMove(go, overlap.row, overlap.upper, overlap.lower, overlap.count);
  }

  /** Two runs of {@code count} elements that share at least one. */
  record Overlap(Row row, int lower, int upper, int count) {}

  @Provide
  Arbitrary<Overlap> overlaps() {
    Arbitrary<Integer> before = Numbers.between(0, 3);
    Arbitrary<Integer> after = Numbers.between(0, 1);
    return Combinators.combine(
            Family.SIZED.arbitrary(), Numbers.lengths(2), before, Index.arbitrary(), after)
        .as(
            (type, count, lower, shift, rest) -> {
              int upper = lower + shift.below(count);
              return new Overlap(Row.counting(type, upper + count + rest), lower, upper, count);
            });
  }

  private void checkMove(Script go, Row row, int from, int to, int count) {
    row.declare(go, "s");
    Situations.cover("real overlap", from != to);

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
  void copyWithANilOrEmptySideDoesNothing(@ForAll @Size(min = 1) Row row, @ForAll Script go) {
    row.declare(go, "s");
    String empty = go.oneOf("[]$1(nil)", "[]$1{}", "s[len(s):]", "s[1:1]", "make([]$1, 0, 4)");

    go.let("e", row.sliceType(), empty, row.type())
        .then("n := copy($1)\nprintln(n, len(e))", go.oneOf("s, e", "e, s", "e, e"))
        .printAll(row.type(), "s");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of("0 0", row)));
  }

  @Property
  @Rule("slice.copy.from-string")
  void copyTakesTheBytesOfAString(
      @ForAll Text text, @ForAll Index size, @ForAll Cut cut, @ForAll Script go) {

    Row to = go.row(GoTypes.BYTE, size.between(0, text.length() + 2)).declare(go, "b");
    Bounds target = cut.within(to.size(), to.size() / 2);
    int count = Math.min(target.length(), text.length());

    go.then("n := copy(b[$1], $2)\nprintln(n)", target.in(go, to.size()), text.operand(go))
        .printAll(GoTypes.BYTE, "b");

    Row after = to.overwrite(target.low(), text.row().slice(0, count));
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(count, after)));
  }

  @Property
  @Rule("slice.copy.append-from-itself")
  void appendingPartOfASliceToItselfAddsTheOldElements(
      @ForAll @Size(min = 3) Row row, @ForAll Index end, @ForAll Cut cut, @ForAll Script go) {
    row.declare(go, "s");
    int kept = end.between(0, row.size());
    Bounds added = cut.within(row.size(), 2);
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

  /** The first elements of a row, and others of them that fit in the rest. */
  record Refill(Row row, int kept, List<Integer> picked) {}

  @Provide
  Arbitrary<Refill> refills() {
    return Combinators.combine(
            Row.arbitrary(Family.ELEMENTS.arbitrary(), Numbers.between(2, 5)), Index.arbitrary())
        .flatAs(
            (row, end) -> {
              int kept = end.below(row.size() - 1);
              return Numbers.between(0, row.size() - 1)
                  .list()
                  .ofMinSize(2)
                  .ofMaxSize(row.size() - kept)
                  .map(picked -> new Refill(row, kept, picked));
            });
  }

  @Property
  @Rule("slice.copy.append-own-elements")
  void listedElementsAreAllReadBeforeAppendWritesAny(
      @ForAll("refills") Refill refill, @ForAll Script go) {
    Row row = refill.row.declare(go, "s");
    int kept = refill.kept;
    List<Integer> picked = refill.picked;

    go.then("s = append(s[:$1], $2)", kept, picked.stream().map(i -> "s[" + i + "]").toList())
        .printAll(row.type(), "s");

    Row added = new Row(row.type(), picked.stream().map(row::tag).toList());
    check(
        go.source(),
        outcome -> assertThat(outcome).printed(row.slice(0, kept).plus(added).lines()));
  }
}
