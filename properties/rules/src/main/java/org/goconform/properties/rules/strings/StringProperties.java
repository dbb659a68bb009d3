package org.goconform.properties.rules.strings;

import static org.goconform.properties.generators.Content.BINARY;
import static org.goconform.properties.generators.Content.LETTERS;
import static org.goconform.properties.generators.Content.UTF8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.LooseCut;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Text;
import org.goconform.properties.generators.Tweak;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class StringProperties extends Conformance {
  @Property
  @Rule("string.any-bytes")
  void indexingGivesBackWhateverBytesAStringHolds(
      @ForAll @Holding(BINARY) @Size(min = 1) Text text, @ForAll Script go) {
    text.declare(go, "s");

    text.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(text.lines()));
  }

  @Property
  @Rule("string.length")
  void theLengthCountsBytesAndNotCodePoints(@ForAll @Holding(UTF8) Text text, @ForAll Script go) {

    go.then("println(len($1))", text.operand(go));

    check(go.source(), outcome -> assertThat(outcome).printed(text.length()));
  }

  /** Ways to get no bytes, some of them from a string s. */
  @Provide
  Arbitrary<String> emptyStrings() {
    return Arbitraries.of(
        "\"\"",
        "s[:0]",
        "s[len(s):]",
        "s[1:1]",
        "zero + s[:0]",
        "string([]byte(s)[:0])",
        "string([]byte(nil))",
        "string([]rune(nil))",
        "string([]rune{})");
  }

  @Property
  @Rule("string.empty")
  void everyStringOfNoBytesEqualsTheZeroString(
      @ForAll @Size(min = 1) Text text, @ForAll("emptyStrings") String empty, @ForAll Script go) {
    text.declare(go, "s");

    go.zero("zero", "string")
        .let("e", "string", empty)
        .then("println(e == zero, e < zero, len(e), len(zero), e < s)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, false, 0, 0, true));
  }

  @Property
  @Rule("string.immutable")
  void extendingAPrefixChangesNoOtherString(
      @ForAll @Size(min = 1) Text left,
      @ForAll @Holding(LETTERS) @Size(min = 1) Text right,
      @ForAll Index end,
      @ForAll Script go) {

    Text whole = left.plus(right);
    int length = end.between(0, whole.length());
    Text first = whole.slice(0, length).plus(new Text("x"));

    left.declare(go, "left");
    go.let("s", "string", "left + $1", right.operand(go))
        .let("t", "string", "s[:$1]", go.operand(length))
        .then("first := t + \"x\"\nt += \"y\"");
    whole.print(go, "s");
    first.print(go, "first");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(whole, first)));
  }

  /** Where one operand ends and the next begins. Half the sums have just two operands. */
  @Provide
  Arbitrary<List<Index>> seams() {
    return Mixtures.lists(
        Index.arbitrary(), Arbitraries.oneOf(Arbitraries.just(1), Numbers.between(2, 7)));
  }

  @Property
  @Rule("string.concat")
  void aSumHoldsTheBytesOfItsOperandsInOrder(
      @ForAll Text whole, @ForAll("seams") List<Index> seams, @ForAll Script go) {
    List<Integer> ends = new ArrayList<>(List.of(0, whole.length()));
    seams.forEach(seam -> ends.add(seam.between(0, whole.length())));
    Collections.sort(ends);
    List<String> operands =
        IntStream.range(1, ends.size())
            .mapToObj(i -> whole.slice(ends.get(i - 1), ends.get(i)).operand(go))
            .toList();
    Situations.cover("just over 32 bytes", whole.length() == 33 || whole.length() == 32);

    go.let("s", "string", String.join(" + ", operands));
    whole.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(whole.lines()));
  }

  enum Place {
    VARIABLE,
    POINTEE,
    MAP_ELEMENT,
    SLICE_ELEMENT
  }

  @Property
  @Rule(value = "string.concat", part = 2)
  void plusAssignInALoopAddsToTheEnd(
      @ForAll @Holding(LETTERS) @Size(min = 1, max = 9) Text piece,
      @ForAll @IntRange(min = 1, max = 9) int times,
      @ForAll Place kind,
      @ForAll Script go) {
    piece.declare(go, "piece");
    Text whole = new Text(piece.bytes().repeat(times));
    String place =
        switch (kind) {
          case VARIABLE -> {
            go.zero("s", "string");
            yield "s";
          }
          case POINTEE -> {
            go.then("p := new(string)");
            yield "*p";
          }
          case MAP_ELEMENT -> {
            go.then("m := map[int]string{}");
            yield "m[1]";
          }
          case SLICE_ELEMENT -> {
            go.then("list := make([]string, 2)");
            yield "list[1]";
          }
        };

    go.then("for i := 0; i < $1; i++ {\n$2 += piece\n}", times, place);
    whole.print(go, place);

    check(go.source(), outcome -> assertThat(outcome).printed(whole.lines()));
  }

  @Property
  @Rule("string.index-bounds")
  void anIndexOutsideTheStringPanics(@ForAll Text text, @ForAll Edge edge, @ForAll Script go) {
    text.declare(go, "s");
    int index = edge.around(0, text.length());
    boolean outside = index < 0 || index >= text.length();

    go.then("println(s[$1])", go.operand(index));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(outside ? List.of() : List.of(text.at(index)))
                .panickedIf(outside));
  }

  @Property
  @Rule("string.slice")
  void aSubstringHoldsTheBytesBetweenItsBounds(
      @ForAll @Size(min = 1) Text text, @ForAll Cut first, @ForAll Cut second, @ForAll Script go) {
    text.declare(go, "s");
    Bounds outer = first.within(text.length(), 1);
    Bounds inner = second.within(outer.length(), 0);
    Text part = text.slice(outer.low() + inner.low(), outer.low() + inner.high());

    go.let("t", "string", "s[$1][$2]", outer.in(go, text.length()), inner.in(go, outer.length()));
    part.print(go, "t");

    check(go.source(), outcome -> assertThat(outcome).printed(part.lines()));
  }

  @Property
  @Rule("string.slice-bounds")
  void boundsOutOfOrderOrBeyondTheLengthPanic(
      @ForAll Text text, @ForAll LooseCut loose, @ForAll Script go) {
    int length = text.declare(go, "s").length();
    Bounds cut = loose.near(length, length);
    boolean bad = !cut.fits(length);

    go.then("println(len(s[$1]))", cut.atRunTime(go, length));

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(bad ? List.of() : List.of(cut.length())).panickedIf(bad));
  }

  @Property
  @Rule("string.equality")
  void stringsAreEqualJustWhenAllTheirBytesAre(
      @ForAll @Size(min = 1) Text a,
      @ForAll Tweak tweak,
      @ForAll boolean shared,
      @ForAll Script go) {
    Text b = tweak.of(a.declare(go, "a"));
    boolean equal = a.equals(b);
    String operand = operand(go, b, a, shared);

    go.then("println(a == $1, $1 != a)", operand);

    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal));
  }

  @Property
  @Rule("string.order")
  void stringsAreOrderedByTheirFirstDifferingByte(
      @ForAll @Size(min = 1) Text a,
      @ForAll Tweak tweak,
      @ForAll boolean shared,
      @ForAll Script go) {
    Text b = tweak.of(a.declare(go, "a"));
    int order = a.compareTo(b);
    String operand = operand(go, b, a, shared);

    go.then("println(a < $1, a <= $1, a > $1, a >= $1)", operand);

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(order < 0, order <= 0, order > 0, order >= 0));
  }

  @Property
  @Rule("string.min-max")
  void minAndMaxPickByByteOrder(
      @ForAll @Holding(LETTERS) @Size(min = 1, max = 4) Text base,
      @ForAll @Size(min = 1, max = 4) List<Tweak> tweaks,
      @ForAll Script go) {
    List<Text> texts = tweaks.stream().map(tweak -> tweak.of(base)).toList();
    Text least = Collections.min(texts);
    Text greatest = Collections.max(texts);

    go.then(
        "least, greatest := min($1), max($1)",
        texts.stream().map(text -> text.operand(go)).toList());
    least.print(go, "least");
    greatest.print(go, "greatest");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(least, greatest)));
  }

  /** An expression for b, which can share the bytes of the variable a if it is a prefix of it. */
  private static String operand(Script go, Text b, Text a, boolean shared) {
    return shared && a.bytes().startsWith(b.bytes()) ? "a[:" + b.length() + "]" : b.operand(go);
  }
}
