package org.goconform.properties.rules;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceProperties extends Conformance {
  @Property
  @Rule("slice.nil.zero-value")
  void theZeroSliceIsNilAndHasNoElements(@ForAll Script go, @ForAll Dice dice) {
    String type = "[]" + go.element();

    if (dice.flip()) {
      go.zero("s", type);
    } else {
      go.let(
          "s",
          type,
          dice.pick("$1(nil)", "make([]$1, 2)[1]", "[2]$1{}[0]", "map[int]$1{}[1]"),
          type);
    }
    go.then("println(s == nil, nil != s, len(s), cap(s))\nfor range s {\nprintln(\"element\")\n}");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, false, 0, 0));
  }

  @Property
  @Rule("slice.nil.empty-is-not-nil")
  void aSliceThatWasMadeIsNotNilEvenWithoutElements(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    String empty =
        dice.pick(
            "[]$1{}",
            "make([]$1, $2)",
            "make([]$1, 0, $2)",
            "make([]$1, 2)[:$2]",
            "make([]$1, 2)[2-$2:]",
            "make([]$1, 2)[:0:$2]",
            "new([0]$1)[$2:]");

    go.let("s", "[]" + type, empty, type, empty.contains("$2") ? go.operand(0) : "")
        .then("println(s == nil, len(s))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(false, 0));
  }

  @Property
  @Rule("slice.nil.reslice")
  void slicingANilSliceGivesNil(@ForAll Script go, @ForAll Dice dice) {
    String type = "[]" + go.element();
    Bounds none = new Bounds(0, 0);

    go.zero("s", type)
        .let("t", type, "s[$1]", dice.oneIn(3) ? none.upTo(go, 0) : none.in(go, 0))
        .then("println(t == nil, len(t), cap(t))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0, 0));
  }

  @Property
  @Rule("slice.make.sizes")
  void makeGivesExactlyTheLengthAndCapacityAskedFor(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    int length = dice.length(0);
    int capacity = dice.flip() ? length : length + dice.length(0);
    String size =
        dice.oneIn(3)
            ? go.variable(dice.pick("uint8", "int64", "uint64", "int16"), length)
            : go.operand(length);

    go.let(
            "s",
            "[]" + type,
            "make([]$1, $2)",
            type,
            capacity == length && dice.flip() ? size : size + ", " + go.operand(capacity))
        .then("println(len(s), cap(s))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(length, capacity));
  }

  @Property
  @Rule("slice.make.zeroed")
  void eachMakeGivesAFreshArrayThatIsZeroUpToItsCapacity(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(GoTypes.SIZED);
    int capacity = dice.length(1);

    go.then(
            "for round := 0; round < 2; round++ {\ns := make([]$1, $2, $3)[:$4]",
            type,
            go.operand(dice.edgy(0, capacity)),
            go.operand(capacity),
            capacity)
        .printAll(type, "s")
        .then("s[0], s[len(s)-1] = $1, $1\n}", type.literal(go.tag()));

    check(
        go.source(), outcome -> assertThat(outcome).printed(Row.zeros(type, 2 * capacity).lines()));
  }

  @Property
  @Rule("slice.make.bad-size")
  void makePanicsForANegativeLengthOrOneAboveTheCapacity(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    int length = dice.between(-2, 4);
    boolean one = dice.oneIn(3);
    int capacity = one ? length : dice.around(length, 0);
    String sizeType = dice.pick("int", "int", "int8", "int64");
    String size = go.variable(sizeType, length);

    go.let(
            "s",
            "[]" + type,
            "make([]$1, $2)",
            type,
            one ? size : size + ", " + go.operand(capacity))
        .then("println(len(s))");

    check(go.source(), outcome -> assertThat(outcome).panickedIf(length < 0 || length > capacity));
  }

  @Property
  @Rule(value = "slice.make.bad-size", part = 2)
  void makeLooksAtBothHalvesOfAWideSize(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    long high = dice.pick(1L << 32, -1L << 32, Long.MIN_VALUE);
    boolean inLength = high > 0 || dice.flip();

    go.then(
        "s := make([]$1, $2, $3)\nprintln(len(s))",
        type,
        go.variable("int64", inLength ? high + 1 : 1),
        go.variable("int64", inLength ? 2 : high + 2));

    check(go.source(), outcome -> assertThat(outcome).printed().panicked());
  }

  @Property
  @Rule("slice.make.too-large")
  void makePanicsWhenTheSizeInBytesOverflows(@ForAll Script go, @ForAll Dice dice) {
    GoType type =
        go.use(
            dice.pick(
                GoTypes.INT32, GoTypes.INT64, GoTypes.STRING, GoTypes.POINT, GoTypes.BYTES_132));
    // Multiplied by the element's size, a quarter of the address space plus a little is just a
    // little.
    String size =
        dice.oneIn(3)
            ? go.variable(
                "uint64",
                IntegerType.UINT64
                    .max()
                    .subtract(BigInteger.valueOf(dice.below(3)))
                    .shiftRight(dice.below(2))
                    .clearBit(31)
                    .andNot(BigInteger.valueOf(0x7ffffff0L)))
            : go.variable(
                "int", dice.pick("int(^uint(0)>>1)", "int(^uint(0)>>2) + " + dice.between(1, 3)));

    go.let("s", "[]" + type, dice.pick("make([]$1, $2)", "make([]$1, 1, $2)"), type, size)
        .then("println(len(s))");

    check(go.source(), outcome -> assertThat(outcome).printed().panicked());
  }

  @Property
  @Rule("slice.index.bounds")
  void anIndexAtOrPastTheLengthPanicsEvenBelowTheCapacity(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0);
    int length = dice.edgy(0, row.size());
    row.declare(go, "s", length);
    int index = dice.around(0, length, row.size());
    Situations.cover("between length and capacity", index >= length && index < row.size());

    go.then(
            dice.pick(
                    "_ = s[$1]",
                    "println($3)",
                    "s[$1] = $2",
                    "_ = &s[$1]",
                    "p := &s[$1]\nprintln(p == nil)")
                .replace("$3", row.type().show("s[$1]")),
            go.operand(index),
            row.type().literal(1))
        .then("println(len(s))");

    check(go.source(), outcome -> assertThat(outcome).panickedIf(index < 0 || index >= length));
  }

  @Property
  @Rule("slice.index.any-integer")
  void anIndexOrBoundOfAnyIntegerTypeCountsWithAllItsBits(@ForAll Script go, @ForAll Dice dice) {
    IntegerType type =
        dice.flip()
            ? dice.pick(IntegerType.INT64, IntegerType.UINT64)
            : dice.pick(IntegerType.values());
    int index = dice.below(3);
    boolean huge = dice.flip();
    String use =
        dice.pick("println(s[$1] - 97)", "println(3 - len(s[$1:]))", "println(len(s[:$1]))");

    go.then(
            dice.pick(
                "s := []byte{97, 98, 99}",
                "s := [3]int{97, 98, 99}",
                "s := &[3]int{97, 98, 99}",
                "s := \"abc\""))
        .then(
            use, go.variable(type, huge ? type.disguise(dice, index) : BigInteger.valueOf(index)));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(huge ? List.of() : List.of(index)).panickedIf(huge));
  }

  @Property
  @Rule("slice.clear")
  void clearZeroesTheElementsBelowTheLengthAndNoOthers(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(0).declare(go, "s");
    Bounds cut = Bounds.within(dice, row.size(), 0);

    go.zero("none", row.sliceType())
        .then("clear(none)\nclear(s[$1])\nprintln(none == nil)", cut.in(go, row.size()))
        .printAll(row.type(), "s");

    Row cleared = row.overwrite(cut.low(), Row.zeros(row.type(), cut.length()));
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(true, cleared)));
  }
}
