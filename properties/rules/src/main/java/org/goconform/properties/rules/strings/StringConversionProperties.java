package org.goconform.properties.rules.strings;

import static org.goconform.properties.generators.Content.MALFORMED;
import static org.goconform.properties.generators.Content.UTF8;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.generators.Texts;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class StringConversionProperties extends Conformance {
  /** Negative numbers, surrogates, and numbers that are too large. */
  @Provide
  Arbitrary<Integer> noCodePoints() {
    return Arbitraries.of(
        -1,
        Integer.MIN_VALUE,
        0xD800,
        0xDBFF,
        0xDC00,
        0xDFFF,
        0x110000,
        0x1FFFFF,
        0x200041,
        Integer.MAX_VALUE);
  }

  /** The type itself, or now and then a named type, which converts in the same way. */
  private static String orNamed(Script go, String type) {
    String name = go.name("Named");
    String spelt = go.oneOf(name, type, type, type, type);
    if (spelt.equals(name)) {
      go.declare("type $1 $2", name, type);
    }
    return spelt;
  }

  @Property
  @Rule("string.convert.from-bytes")
  void aStringFromBytesIsACopyOfThem(
      @ForAll @Size(min = 1) Text text,
      @ForAll Cut where,
      @ForAll @OneIn(8) boolean mayBeEmpty,
      @ForAll Index written,
      @ForAll Script go) {
    Bounds cut = where.within(text.length(), mayBeEmpty ? 0 : 1);
    Text part = text.slice(cut.low(), cut.high());
    String bytes = orNamed(go, "[]byte");
    String string = orNamed(go, "string");

    go.let("b", bytes, "$1($2)", bytes, text.literal())
        .let("s", string, "$1(b[$2])", string, cut.in(go, text.length()))
        .then("b[$1]++", Math.min(written.between(cut.low(), cut.high()), text.length() - 1));
    part.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(part.lines()));
  }

  @Property
  @Rule("string.convert.to-bytes")
  void bytesFromAStringAreACopyOfIt(
      @ForAll @Size(min = 1) Text text, @ForAll Index written, @ForAll Script go) {
    text.declare(go, "s");
    int index = written.below(text.length());
    String bytes = orNamed(go, "[]byte");

    go.let("changed", bytes, "$1(s)", bytes)
        .let("b", bytes, "$1(s)", bytes)
        .then("changed[$1]++\nchanged = append(changed, '!')\nprintln(s[$1], len(changed))", index)
        .printAll(GoTypes.BYTE, "b");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of(Go.line(text.at(index), text.length() + 1), text.row())));
  }

  @Property
  @Rule("string.convert.empty-to-bytes")
  void theEmptyStringGivesBytesThatAreNotNil(@ForAll Script go) {
    checkNotNil(go, "[]byte");
  }

  @Property
  @Rule("string.convert.empty-to-runes")
  void theEmptyStringGivesRunesThatAreNotNil(@ForAll Script go) {
    checkNotNil(go, "[]rune");
  }

  private void checkNotNil(Script go, String slice) {
    String type = orNamed(go, slice);

    go.let("converted", type, "$1($2)", type, new Text("").operand(go))
        .then("println(converted == nil, len(converted))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(false, 0));
  }

  @Property
  @Rule("string.convert.from-runes")
  void aStringFromRunesJoinsTheirEncodings(
      @ForAll @Holding(UTF8) Text valid,
      @ForAll boolean spoilt,
      @ForAll("noCodePoints") int invalid,
      @ForAll Index where,
      @ForAll Script go) {
    List<Integer> runes = new ArrayList<>(valid.runes());
    if (spoilt) {
      runes.add(where.between(0, runes.size()), invalid);
    }
    Text text = Text.ofRunes(runes);
    String type = orNamed(go, "[]rune");

    go.let("r", type, "$1{$2}", type, runes).let("s", "string", "string(r)");
    text.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(text.lines()));
  }

  @Property
  @Rule("string.convert.to-runes")
  void runesFromAStringAreItsCodePoints(
      @ForAll @Holding(UTF8) @Size(min = 1) Text text, @ForAll Script go) {
    checkRunes(go, text);
  }

  @Property
  @Rule("string.convert.invalid-to-runes")
  void eachByteThatIsNotUtf8GivesAReplacementRune(
      @ForAll @Holding(MALFORMED) Text text, @ForAll Script go) {
    checkRunes(go, text);
  }

  private void checkRunes(Script go, Text text) {
    String type = orNamed(go, "[]rune");

    go.let("r", type, "$1($2)", type, text.operand(go))
        .then("println(cap(r) >= len(r))\nr = append(r, 7)")
        .printAll(GoTypes.INT, "r");

    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(true, text.runes(), 7)));
  }

  @Provide
  Arbitrary<Integer> codePoints() {
    return Texts.runes();
  }

  @Provide
  Arbitrary<IntegerType> oftenRune() {
    return Arbitraries.oneOf(
        Arbitraries.just(IntegerType.INT32), Arbitraries.of(IntegerType.class));
  }

  @Property
  @Rule("string.convert.from-integer")
  void anIntegerOfAnyTypeGivesTheUtf8OfThatCodePoint(
      @ForAll("oftenRune") IntegerType type,
      @ForAll("codePoints") int codePoint,
      @ForAll @OneIn(4) boolean constant,
      @ForAll Script go) {

    BigInteger rune = BigInteger.valueOf(codePoint).min(type.max());
    checkInteger(go, type, rune, constant, rune.intValueExact());
  }

  record Typed(IntegerType type, BigInteger value) {}

  /** Numbers that are no code point, half of them a letter with one high bit set. */
  @Provide
  Arbitrary<Typed> invalidIntegers() {
    Arbitrary<Typed> plain =
        Combinators.combine(Arbitraries.of(IntegerType.INT32, IntegerType.INT64), noCodePoints())
            .as((type, number) -> new Typed(type, BigInteger.valueOf(number)));
    Arbitrary<IntegerType> types =
        Arbitraries.of(
            IntegerType.INT8,
            IntegerType.INT16,
            IntegerType.UINT32,
            IntegerType.INT64,
            IntegerType.UINT64);
    Arbitrary<Typed> disguised =
        Combinators.combine(types, Numbers.between('a', 'z'), Index.arbitrary())
            .as((type, letter, highBit) -> new Typed(type, type.disguise(letter, highBit)));
    return Mixtures.mostly(plain, 2, disguised);
  }

  @Property
  @Rule("string.convert.from-invalid-integer")
  void anIntegerThatIsNoCodePointGivesTheReplacementCharacter(
      @ForAll("invalidIntegers") Typed number,
      @ForAll @OneIn(4) boolean constant,
      @ForAll Script go) {
    checkInteger(go, number.type(), number.value(), constant, Text.REPLACEMENT);
  }

  private void checkInteger(
      Script go, IntegerType type, BigInteger number, boolean constant, int rune) {
    Text text = Text.ofRunes(List.of(rune));

    go.let(
        "s",
        "string",
        "string($1)",
        constant ? type + "(" + number + ")" : go.variable(type, number));
    text.print(go, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(text.lines()));
  }

  @Provide
  Arbitrary<Text> aroundTheBuffer() {
    return Texts.letters(Mixtures.mostly(Numbers.between(2, 5), 4, Numbers.around(32)));
  }

  /**
   * Where compilers leave out the copy. Each then changes byte {@code $1}, and prints the old one.
   */
  @Provide
  Arbitrary<String> usesAtOnce() {
    return Arbitraries.of(
        "m := map[string]int{}\nm[string(b)] = 1\nb[$1]++\nfor k := range m {\nprintln(k[$1])\n}",
        "m := map[string]int{}\nm[string(b)]++\nb[$1]++\nfor k := range m {\nprintln(k[$1])\n}",
        "for i, r := range string(b) {\nb[$1]++\nif i == $1 {\nprintln(r)\n}\n}",
        "s := string(b) + \"\"\nb[$1]++\nprintln(s[$1])",
        "s := string(b[:0]) + string(b)\nb[$1]++\nprintln(s[$1])",
        "var x interface{} = string(b)\nb[$1]++\nprintln(x.(string)[$1])",
        "s := string(b)\n[]byte(s)[$1]++\nprintln(s[$1])");
  }

  @Property
  @Rule("string.convert.temporary")
  void aConversionThatIsUsedAtOnceIsStillACopy(
      @ForAll("aroundTheBuffer") Text text, @ForAll("usesAtOnce") String use, @ForAll Script go) {

    int last = text.length() - 1;

    go.let("b", "[]byte", "[]byte($1)", text.literal());
    go.then(use, last);

    check(go.source(), outcome -> assertThat(outcome).printed(text.at(last)));
  }
}
