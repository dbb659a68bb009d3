package org.goconform.properties.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class StringProperties extends Conformance {
  @Property
  @Rule("string.any-bytes")
  void indexingGivesBackWhateverBytesAStringHolds(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.binary(dice, dice.length(1)).declare(go, "s");

    text.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(text.lines()));
  }

  @Property
  @Rule("string.length")
  void theLengthCountsBytesAndNotCodePoints(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.ofRunes(Text.runes(dice, 0));

    go.then("println(len($1))", text.operand(go));

    check(go.source(), outcome -> assertThat(outcome).printed(text.length()));
  }

  @Property
  @Rule("string.empty")
  void everyStringOfNoBytesEqualsTheZeroString(@ForAll Script go, @ForAll Dice dice) {
    Text.any(dice, 1).declare(go, "s");
    String empty =
        dice.pick(
            "\"\"",
            "s[:0]",
            "s[len(s):]",
            "s[1:1]",
            "zero + s[:0]",
            "string([]byte(s)[:0])",
            "string([]byte(nil))",
            "string([]rune(nil))",
            "string([]rune{})");

    go.zero("zero", "string")
        .let("e", "string", empty)
        .then("println(e == zero, e < zero, len(e), len(zero), e < s)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, false, 0, 0, true));
  }

  @Property
  @Rule("string.immutable")
  void extendingAPrefixChangesNoOtherString(@ForAll Script go, @ForAll Dice dice) {
    Text left = Text.any(dice, 1);
    Text right = Text.letters(dice, dice.length(1));
    Text whole = left.plus(right);
    int length = dice.edgy(0, whole.length());
    Text first = whole.slice(0, length).plus(new Text("x"));

    left.declare(go, "left");
    go.let("s", "string", "left + $1", right.operand(go))
        .let("t", "string", "s[:$1]", go.operand(length))
        .then("first := t + \"x\"\nt += \"y\"");
    whole.print(go, "s");
    first.print(go, "first");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(whole, first)));
  }

  @Property
  @Rule("string.concat")
  void aSumHoldsTheBytesOfItsOperandsInOrder(@ForAll Script go, @ForAll Dice dice) {
    Text whole = Text.any(dice, 0);
    List<Integer> ends =
        new ArrayList<>(
            dice.several(dice.flip() ? 1 : dice.between(2, 7), () -> dice.edgy(0, whole.length())));
    ends.addAll(List.of(0, whole.length()));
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

  @Property
  @Rule(value = "string.concat", part = 2)
  void plusAssignInALoopAddsToTheEnd(@ForAll Script go, @ForAll Dice dice) {
    Text piece = Text.letters(dice, dice.between(1, 9)).declare(go, "piece");
    int times = dice.between(1, 9);
    String place = dice.pick("s", "list[1]", "*p", "m[1]");
    Text whole = new Text(piece.bytes().repeat(times));

    switch (place) {
      case "s" -> go.zero("s", "string");
      case "*p" -> go.then("p := new(string)");
      case "m[1]" -> go.then("m := map[int]string{}");
      default -> go.then("list := make([]string, 2)");
    }
    go.then("for i := 0; i < $1; i++ {\n$2 += piece\n}", times, place);
    whole.print(go, place);

    check(go.source(), outcome -> assertThat(outcome).printed(whole.lines()));
  }

  @Property
  @Rule("string.index-bounds")
  void anIndexOutsideTheStringPanics(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.any(dice, 0).declare(go, "s");
    int index = dice.around(0, text.length());
    boolean outside = index < 0 || index >= text.length();

    go.then("println(s[$1])", go.operand(index));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(outside ? List.of() : List.of(text.row().tag(index)))
                .panickedIf(outside));
  }

  @Property
  @Rule("string.slice")
  void aSubstringHoldsTheBytesBetweenItsBounds(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.any(dice, 1).declare(go, "s");
    Bounds outer = Bounds.within(dice, text.length(), 1);
    Bounds inner = Bounds.within(dice, outer.length(), 0);
    Text part = text.slice(outer.low() + inner.low(), outer.low() + inner.high());

    go.let("t", "string", "s[$1][$2]", outer.in(go, text.length()), inner.in(go, outer.length()));
    part.print(go, "t");

    check(go.source(), outcome -> assertThat(outcome).printed(part.lines()));
  }

  @Property
  @Rule("string.slice-bounds")
  void boundsOutOfOrderOrBeyondTheLengthPanic(@ForAll Script go, @ForAll Dice dice) {
    int length = Text.any(dice, 0).declare(go, "s").length();
    Bounds cut = Bounds.near(dice, length, length);
    boolean bad = !cut.fits(length);

    go.then("println(len(s[$1]))", cut.atRunTime(go, length));

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(bad ? List.of() : List.of(cut.length())).panickedIf(bad));
  }

  @Property
  @Rule("string.equality")
  void stringsAreEqualJustWhenAllTheirBytesAre(@ForAll Script go, @ForAll Dice dice) {
    Text a = Text.any(dice, 1).declare(go, "a");
    Text b = a.neighbour(dice);
    boolean equal = a.equals(b);
    String operand =
        a.bytes().startsWith(b.bytes()) && dice.flip() ? "a[:" + b.length() + "]" : b.operand(go);

    go.then("println(a == $1, $1 != a)", operand);

    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal));
  }

  @Property
  @Rule("string.order")
  void stringsAreOrderedByTheirFirstDifferingByte(@ForAll Script go, @ForAll Dice dice) {
    Text a = Text.any(dice, 1).declare(go, "a");
    Text b = a.neighbour(dice);
    int order = a.compareTo(b);
    String operand =
        a.bytes().startsWith(b.bytes()) && dice.flip() ? "a[:" + b.length() + "]" : b.operand(go);

    go.then("println(a < $1, a <= $1, a > $1, a >= $1)", operand);

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(order < 0, order <= 0, order > 0, order >= 0));
  }

  @Property
  @Rule("string.min-max")
  void minAndMaxPickByByteOrder(@ForAll Script go, @ForAll Dice dice) {
    Text base = Text.letters(dice, dice.between(1, 4));
    List<Text> texts = dice.several(dice.between(1, 4), () -> base.neighbour(dice));
    Text least = Collections.min(texts);
    Text greatest = Collections.max(texts);

    go.then(
        "least, greatest := min($1), max($1)",
        texts.stream().map(text -> text.operand(go)).toList());
    least.print(go, "least");
    greatest.print(go, "greatest");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(least, greatest)));
  }
}
