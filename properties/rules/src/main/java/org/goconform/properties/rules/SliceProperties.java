package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.SIZED;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Length;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class SliceProperties extends Conformance {
  @Property
  @Rule("slice.nil.zero-value")
  void theZeroSliceIsNilAndHasNoElements(
      @ForAll GoType element, @ForAll boolean declared, @ForAll Script go) {
    String type = "[]" + go.use(element);

    if (declared) {
      go.zero("s", type);
    } else {
      go.let(
          "s",
          type,
          go.oneOf("$1(nil)", "make([]$1, 2)[1]", "[2]$1{}[0]", "map[int]$1{}[1]"),
          type);
    }
    go.then("println(s == nil, nil != s, len(s), cap(s))\nfor range s {\nprintln(\"element\")\n}");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, false, 0, 0));
  }

  @Property
  @Rule("slice.nil.empty-is-not-nil")
  void aSliceThatWasMadeIsNotNilEvenWithoutElements(@ForAll GoType type, @ForAll Script go) {
    go.use(type);
    String empty =
        go.oneOf(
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
  void slicingANilSliceGivesNil(
      @ForAll GoType element, @ForAll boolean withMax, @ForAll Script go) {
    String type = "[]" + go.use(element);
    Bounds none = new Bounds(0, 0);

    go.zero("s", type)
        .let("t", type, "s[$1]", withMax ? none.upTo(go, 0) : none.in(go, 0))
        .then("println(t == nil, len(t), cap(t))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0, 0));
  }

  @Provide
  Arbitrary<Integer> spares() {
    return Arbitraries.oneOf(Arbitraries.just(0), Numbers.lengths(0));
  }

  @Property
  @Rule("slice.make.sizes")
  void makeGivesExactlyTheLengthAndCapacityAskedFor(
      @ForAll GoType type,
      @ForAll @Length int length,
      @ForAll("spares") int spare,
      @ForAll Script go) {
    int capacity = length + spare;
    String sizeType = go.oneOf("int", "uint8", "int64", "int", "uint64", "int", "int16", "int");
    String size = sizeType.equals("int") ? go.operand(length) : go.variable(sizeType, length);
    boolean omitsCapacity = spare == 0 && go.omitsDefault();

    go.let(
            "s",
            "[]" + go.use(type),
            "make([]$1, $2)",
            type,
            omitsCapacity ? size : size + ", " + go.operand(capacity))
        .then("println(len(s), cap(s))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(length, capacity));
  }

  @Property
  @Rule("slice.make.zeroed")
  void eachMakeGivesAFreshArrayThatIsZeroUpToItsCapacity(
      @ForAll @Size(min = 1) @Of(SIZED) Row array, @ForAll Index end, @ForAll Script go) {
    GoType type = go.use(array.type());
    int capacity = array.size();

    go.then(
            "for round := 0; round < 2; round++ {\ns := make([]$1, $2, $3)[:$4]",
            type,
            go.operand(end.between(0, capacity)),
            go.operand(capacity),
            capacity)
        .printAll(type, "s")
        .then("s[0], s[len(s)-1] = $1, $1\n}", type.literal(go.tag()));

    check(
        go.source(), outcome -> assertThat(outcome).printed(Row.zeros(type, 2 * capacity).lines()));
  }

  @Property
  @Rule("slice.make.bad-size")
  void makePanicsForANegativeLengthOrOneAboveTheCapacity(
      @ForAll GoType type,
      @ForAll @IntRange(min = -2, max = 4) int length,
      @ForAll @OneIn(3) boolean onlyLength,
      @ForAll Edge limit,
      @ForAll Script go) {
    go.use(type);
    int capacity = onlyLength ? length : limit.around(length, 0);
    String sizeType = go.oneOf("int", "int", "int8", "int64");
    String size = go.variable(sizeType, length);

    go.let(
            "s",
            "[]" + type,
            "make([]$1, $2)",
            type,
            onlyLength ? size : size + ", " + go.operand(capacity))
        .then("println(len(s))");

    check(go.source(), outcome -> assertThat(outcome).panickedIf(length < 0 || length > capacity));
  }

  @Provide
  Arbitrary<Long> upperHalves() {
    return Arbitraries.of(1L << 32, -1L << 32, Long.MIN_VALUE);
  }

  @Property
  @Rule(value = "slice.make.bad-size", part = 2)
  void makeLooksAtBothHalvesOfAWideSize(
      @ForAll GoType type,
      @ForAll("upperHalves") long high,
      @ForAll boolean inCapacity,
      @ForAll Script go) {
    go.use(type);
    // A 64-bit machine might really grant a huge positive capacity.
    boolean inLength = high > 0 || !inCapacity;

    go.then(
        "s := make([]$1, $2, $3)\nprintln(len(s))",
        type,
        go.variable("int64", inLength ? high + 1 : 1),
        go.variable("int64", inLength ? 2 : high + 2));

    check(go.source(), outcome -> assertThat(outcome).printed().panicked());
  }

  @Provide
  Arbitrary<GoType> wordsOrMore() {
    return Arbitraries.of(
        GoTypes.INT32, GoTypes.INT64, GoTypes.STRING, GoTypes.POINT, GoTypes.BYTES_132);
  }

  /** A count of elements, as a Go constant of some integer type. */
  record Count(String type, String value) {}

  @Provide
  Arbitrary<Count> hugeCounts() {
    // Times an element's size, a quarter of the address space plus a little is just a little.
    Arbitrary<String> ofAWord =
        Arbitraries.oneOf(
            Arbitraries.just("int(^uint(0)>>1)"),
            Numbers.between(1, 3).map(little -> "int(^uint(0)>>2) + " + little));
    // Cut to 32 bits, these are small.
    Arbitrary<String> wide =
        Combinators.combine(
                Arbitraries.of("0xffffffff0000000", "0x7fffffff0000000"),
                Arbitraries.of("d", "e", "f"))
            .as(String::concat);
    return Arbitraries.frequencyOf(
        Tuple.of(2, ofAWord.map(value -> new Count("int", value))),
        Tuple.of(1, wide.map(value -> new Count("uint64", value))));
  }

  @Property
  @Rule("slice.make.too-large")
  void makePanicsWhenTheSizeInBytesOverflows(
      @ForAll("wordsOrMore") GoType type, @ForAll("hugeCounts") Count count, @ForAll Script go) {
    go.use(type);
    String size = go.variable(count.type, count.value);

    go.let("s", "[]" + type, go.oneOf("make([]$1, $2)", "make([]$1, 1, $2)"), type, size)
        .then("println(len(s))");

    check(go.source(), outcome -> assertThat(outcome).printed().panicked());
  }

  @Property
  @Rule("slice.index.bounds")
  void anIndexAtOrPastTheLengthPanicsEvenBelowTheCapacity(
      @ForAll Slice slice, @ForAll Edge edge, @ForAll Script go) {
    GoType type = slice.declare(go, "s").type();
    int length = slice.length();
    int index = edge.around(0, length, slice.capacity());
    Situations.cover("between length and capacity", index >= length && index < slice.capacity());
    String element = "s[" + go.operand(index) + "]";

    go.then(
            go.oneOf("_ = $1", "println($3)", "$1 = $2", "_ = &$1", "p := &$1\nprintln(p == nil)"),
            element,
            type.literal(1),
            type.show(element))
        .then("println(len(s))");

    check(go.source(), outcome -> assertThat(outcome).panickedIf(index < 0 || index >= length));
  }

  @Provide
  Arbitrary<IntegerType> mostlyWide() {
    return Arbitraries.oneOf(
        Arbitraries.of(IntegerType.INT64, IntegerType.UINT64), Arbitraries.of(IntegerType.class));
  }

  @Property
  @Rule("slice.index.any-integer")
  void anIndexOrBoundOfAnyIntegerTypeCountsWithAllItsBits(
      @ForAll("mostlyWide") IntegerType type,
      @ForAll @IntRange(min = 0, max = 2) int index,
      @ForAll boolean huge,
      @ForAll Index highBit,
      @ForAll Script go) {

    String use =
        go.oneOf("println(s[$1] - 97)", "println(3 - len(s[$1:]))", "println(len(s[:$1]))");

    go.then(
            go.oneOf(
                "s := []byte{97, 98, 99}",
                "s := [3]int{97, 98, 99}",
                "s := &[3]int{97, 98, 99}",
                "s := \"abc\""))
        .then(
            use,
            go.variable(type, huge ? type.disguise(index, highBit) : BigInteger.valueOf(index)));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(huge ? List.of() : List.of(index)).panickedIf(huge));
  }

  @Property
  @Rule("slice.clear")
  void clearZeroesTheElementsBelowTheLengthAndNoOthers(
      @ForAll Row row, @ForAll Cut cut, @ForAll Script go) {
    row.declare(go, "s");
    Bounds part = cut.within(row.size(), 0);

    go.zero("none", row.sliceType())
        .then("clear(none)\nclear(s[$1])\nprintln(none == nil)", part.in(go, row.size()))
        .printAll(row.type(), "s");

    Row cleared = row.overwrite(part.low(), Row.zeros(row.type(), part.length()));
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(true, cleared)));
  }
}
