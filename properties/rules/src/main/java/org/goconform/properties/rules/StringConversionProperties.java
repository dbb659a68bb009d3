package org.goconform.properties.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class StringConversionProperties extends Conformance {
  private static final int[] NO_CODE_POINTS = {
    -1,
    Integer.MIN_VALUE,
    0xD800,
    0xDBFF,
    0xDC00,
    0xDFFF,
    0x110000,
    0x1FFFFF,
    0x200041,
    Integer.MAX_VALUE
  };

  /** The type itself, or now and then a named type, which converts in the same way. */
  private static String orNamed(Script go, Dice dice, String type) {
    if (!dice.oneIn(5)) {
      return type;
    }
    String name = go.name("Named");
    go.declare("type $1 $2", name, type);
    return name;
  }

  @Property
  @Rule("string.convert.from-bytes")
  void aStringFromBytesIsACopyOfThem(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.any(dice, 1);
    Bounds cut = Bounds.within(dice, text.length(), dice.oneIn(8) ? 0 : 1);
    Text part = text.slice(cut.low(), cut.high());
    String bytes = orNamed(go, dice, "[]byte");
    String string = orNamed(go, dice, "string");

    go.let("b", bytes, "$1($2)", bytes, text.literal())
        .let("s", string, "$1(b[$2])", string, cut.in(go, text.length()))
        .then("b[$1]++", Math.min(dice.edgy(cut.low(), cut.high()), text.length() - 1));
    part.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(part.lines()));
  }

  @Property
  @Rule("string.convert.to-bytes")
  void bytesFromAStringAreACopyOfIt(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.any(dice, 1).declare(go, "s");
    int index = dice.edgy(0, text.length() - 1);
    String bytes = orNamed(go, dice, "[]byte");

    go.let("changed", bytes, "$1(s)", bytes)
        .let("b", bytes, "$1(s)", bytes)
        .then("changed[$1]++\nchanged = append(changed, '!')\nprintln(s[$1], len(changed))", index)
        .printAll(GoTypes.BYTE, "b");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of(Go.line(text.row().tag(index), text.length() + 1), text.row())));
  }

  @Property
  @Rule("string.convert.empty-to-bytes")
  void theEmptyStringGivesBytesThatAreNotNil(@ForAll Script go, @ForAll Dice dice) {
    checkNotNil(go, dice, "[]byte");
  }

  @Property
  @Rule("string.convert.empty-to-runes")
  void theEmptyStringGivesRunesThatAreNotNil(@ForAll Script go, @ForAll Dice dice) {
    checkNotNil(go, dice, "[]rune");
  }

  private void checkNotNil(Script go, Dice dice, String slice) {
    String type = orNamed(go, dice, slice);

    go.let("converted", type, "$1($2)", type, new Text("").operand(go))
        .then("println(converted == nil, len(converted))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(false, 0));
  }

  @Property
  @Rule("string.convert.from-runes")
  void aStringFromRunesJoinsTheirEncodings(@ForAll Script go, @ForAll Dice dice) {
    List<Integer> runes = new ArrayList<>(Text.runes(dice, 0));
    if (dice.flip()) {
      runes.add(dice.edgy(0, runes.size()), NO_CODE_POINTS[dice.below(NO_CODE_POINTS.length)]);
    }
    Text text = Text.ofRunes(runes);
    String type = orNamed(go, dice, "[]rune");

    go.let("r", type, "$1{$2}", type, runes).let("s", "string", "string(r)");
    text.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(text.lines()));
  }

  @Property
  @Rule("string.convert.to-runes")
  void runesFromAStringAreItsCodePoints(@ForAll Script go, @ForAll Dice dice) {
    List<Integer> runes = Text.runes(dice, 1);
    checkRunes(go, dice, Text.ofRunes(runes), runes);
  }

  @Property
  @Rule("string.convert.invalid-to-runes")
  void eachByteThatIsNotUtf8GivesAReplacementRune(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.malformed(dice);
    checkRunes(go, dice, text, List.copyOf(text.decoded().values()));
  }

  private void checkRunes(Script go, Dice dice, Text text, List<Integer> runes) {
    String type = orNamed(go, dice, "[]rune");

    go.let("r", type, "$1($2)", type, text.operand(go))
        .then("println(cap(r) >= len(r))\nr = append(r, 7)")
        .printAll(GoTypes.INT, "r");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(true, runes, 7)));
  }

  @Property
  @Rule("string.convert.from-integer")
  void anIntegerOfAnyTypeGivesTheUtf8OfThatCodePoint(@ForAll Script go, @ForAll Dice dice) {
    IntegerType type = dice.flip() ? IntegerType.INT32 : dice.pick(IntegerType.values());
    BigInteger rune = BigInteger.valueOf(Text.rune(dice)).min(type.max());
    checkInteger(go, dice, type, rune, rune.intValueExact());
  }

  @Property
  @Rule("string.convert.from-invalid-integer")
  void anIntegerThatIsNoCodePointGivesTheReplacementCharacter(
      @ForAll Script go, @ForAll Dice dice) {
    if (dice.flip()) {
      BigInteger number = BigInteger.valueOf(NO_CODE_POINTS[dice.below(NO_CODE_POINTS.length)]);
      checkInteger(
          go, dice, dice.pick(IntegerType.INT32, IntegerType.INT64), number, Text.REPLACEMENT);
    } else {
      IntegerType type =
          dice.pick(
              IntegerType.INT8,
              IntegerType.INT16,
              IntegerType.UINT32,
              IntegerType.INT64,
              IntegerType.UINT64);
      checkInteger(go, dice, type, type.disguise(dice, dice.between('a', 'z')), Text.REPLACEMENT);
    }
  }

  private void checkInteger(Script go, Dice dice, IntegerType type, BigInteger number, int rune) {
    Text text = Text.ofRunes(List.of(rune));

    go.let(
        "s",
        "string",
        "string($1)",
        dice.oneIn(4) ? type + "(" + number + ")" : go.variable(type, number));
    text.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(text.lines()));
  }

  @Property
  @Rule("string.convert.temporary")
  void aConversionThatIsUsedAtOnceIsStillACopy(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.letters(dice, dice.oneIn(4) ? dice.around(32) : dice.between(2, 5));
    int last = text.length() - 1;
    int lastByte = text.row().tag(last);

    go.let("b", "[]byte", "[]byte($1)", text.literal());
    go.then(
        dice.pick(
            "m := map[string]int{}\nm[string(b)] = 1\nb[$1]++\nfor k := range m {\nprintln(k[$1])\n}",
            "m := map[string]int{}\nm[string(b)]++\nb[$1]++\nfor k := range m {\nprintln(k[$1])\n}",
            "for i, r := range string(b) {\nb[$1]++\nif i == $1 {\nprintln(r)\n}\n}",
            "s := string(b) + \"\"\nb[$1]++\nprintln(s[$1])",
            "s := string(b[:0]) + string(b)\nb[$1]++\nprintln(s[$1])",
            "var x interface{} = string(b)\nb[$1]++\nprintln(x.(string)[$1])",
            "s := string(b)\n[]byte(s)[$1]++\nprintln(s[$1])"),
        last);

    check(go.source(), outcome -> assertThat(outcome).printed(lastByte));
  }

  @Property
  @Rule("string.range.code-points")
  void aRangeYieldsEachCodePointWithTheOffsetOfItsFirstByte(@ForAll Script go, @ForAll Dice dice) {
    checkRange(go, dice, Text.ofRunes(Text.runes(dice, 0)));
  }

  @Property
  @Rule("string.range.invalid")
  void aRangeYieldsAReplacementRuneForEachByteThatIsNotUtf8(@ForAll Script go, @ForAll Dice dice) {
    checkRange(
        go, dice, dice.oneIn(5) ? Text.binary(dice, dice.between(1, 6)) : Text.malformed(dice));
  }

  private void checkRange(Script go, Dice dice, Text text) {
    String[] form =
        dice.pick(
            List.of(
                new String[] {"i, r :=", "i, r", "$1 $2"},
                new String[] {"i, r :=", "i, r", "$1 $2"},
                new String[] {"i :=", "i", "$1"},
                new String[] {"_, r :=", "r", "$2"},
                new String[] {"", "0", "0"}));

    go.then("for $1 range $2 {\nprintln($3)\n}", form[0], text.operand(go), form[1]);

    List<String> lines =
        text.decoded().entrySet().stream()
            .map(rune -> Go.text(form[2], rune.getKey(), rune.getValue()))
            .toList();
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }
}
