package org.goconform.properties.rules.memory;

import static org.goconform.properties.generators.Content.LETTERS;
import static org.goconform.properties.generators.Family.SMALL;
import static org.goconform.properties.rules.memory.Counting.count;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.generators.Texts;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/**
 * What operations cost, in counted allocations and instructions. These catch a runtime that is
 * right but slow.
 */
class CostProperties extends Conformance {
  enum Measured {
    STRING,
    MAP,
    SLICE
  }

  @Provide
  Arbitrary<Measured> measured() {
    return Arbitraries.of(Measured.STRING, Measured.MAP, Measured.SLICE, Measured.SLICE);
  }

  @Provide
  Arbitrary<Integer> fewHundred() {
    return Numbers.between(200, 400);
  }

  @Property
  @Rule("cost.len-is-constant")
  void lenCostsNoMoreForAGreaterLength(
      @ForAll("measured") Measured kind,
      @ForAll @Of(SMALL) GoType type,
      @ForAll("fewHundred") int length,
      @ForAll Script go) {
    switch (kind) {
      case STRING -> go.then("small, large := \"a\", $1", longString(length));
      case MAP ->
          go.then(
              "small, large := map[int]int{0: 0}, map[int]int{}\nfor i := 0; i < 40; i++ {\nlarge[i] = i\n}");
      case SLICE -> go.then("small, large := make([]$1, 1), make([]$1, $2)", go.use(type), length);
    }
    count(go, "few", "instructions", "_ = len(small)");
    count(go, "many", "instructions", "_ = len(large)");

    check(
        go.then("println(many <= few+few/2)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("cost.slicing-is-constant")
  void slicingCostsTheSameForAnyLength(
      @ForAll @OneIn(3) boolean string,
      @ForAll @Of(SMALL) GoType type,
      @ForAll("fewHundred") int length,
      @ForAll Script go) {
    sliceOrString(go, string, type, length);
    count(go, "few", "instructions", "_ = s[1:2]");
    count(go, "many", "instructions", "_ = s[1:$1]", length - 1);

    check(
        go.then("println(many <= few+few/2)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("cost.slicing-allocates-nothing")
  void slicingAndLenLeaveTheHeapAlone(
      @ForAll @OneIn(3) boolean string,
      @ForAll @Of(SMALL) GoType type,
      @ForAll("fewHundred") int length,
      @ForAll Index start,
      @ForAll Script go) {
    sliceOrString(go, string, type, length);
    int low = start.between(0, length);
    count(go, "n", "allocations", "t := s[$1:]\nlength := len(t)", go.operand(low));

    check(
        go.then("println(n, length)").source(),
        outcome -> assertThat(outcome).printedLine(0, length - low));
  }

  /**
   * Growth by an eighth allocates about ten times the result in all; an exact fit, half the length
   * times.
   */
  @Provide
  Arbitrary<Integer> appendCounts() {
    return Mixtures.mostly(Numbers.between(40, 70), 20, Numbers.between(200, 600));
  }

  @Property
  @Rule("cost.append-is-amortised")
  void appendingOneByOneAllocatesAFixedMultipleOfTheResult(
      @ForAll @Of(SMALL) GoType type, @ForAll("appendCounts") int length, @ForAll Script go) {

    go.then("var s []$1\nvar x $1\nvar each int\n//goconform:measure each = size(x)", go.use(type));
    count(go, "bytes", "allocated", "for i := 0; i < $1; i++ {\ns = append(s, x)\n}", length);

    check(
        go.then("println(bytes <= 16*len(s)*each)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("cost.append-in-place-is-constant")
  void anAppendThatFitsCostsTheSameAtAnyLength(
      @ForAll @Of(SMALL) GoType type, @ForAll("fewHundred") int length, @ForAll Script go) {
    go.then("s := make([]$1, $2)\nvar x $1", go.use(type), length);
    count(go, "few", "instructions", "_ = append(s[:1], x)");
    count(go, "many", "instructions", "_ = append(s[:199], x)");

    check(
        go.then("println(many <= few+few/2)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule(value = "cost.append-allocates-once", evaluated = 100)
  void anAppendThatDoesNotFitAllocatesOneArray(
      @ForAll @Of(SMALL) GoType type,
      @ForAll @IntRange(max = 80) int length,
      @ForAll @IntRange(min = 1, max = 40) int added,
      @ForAll Script go) {
    go.declare("var s, more []$1", go.use(type));
    go.then("s, more = make([]$1, $2), make([]$1, $3)", type, length, added);
    count(go, "n", "allocations", go.oneOf("s = append(s, more...)", "s = append(s, more[0])"));
    check(go.then("println(n)").source(), outcome -> assertThat(outcome).printed(1));
  }

  @Property
  @Rule("cost.preallocated-slice-allocates-once")
  void aSliceMadeLargeEnoughNeverAllocatesAgain(
      @ForAll @Of(SMALL) @Size(min = 1) Row row, @ForAll Script go) {
    GoType type = go.use(row.type());
    go.declare("var s []$1", type).then("var y $1", type);
    count(
        go,
        "n",
        "allocations",
        "s = make([]$1, 0, $2)\nfor len(s) < $2 {\ns = append(s, y)\n}",
        type,
        row.size());

    check(go.then("println(n)").source(), outcome -> assertThat(outcome).printed(1));
  }

  @Property
  @Rule("cost.map-lookup-is-flat")
  void aLookupStaysFlatWhileAScanGrows(
      @ForAll @IntRange(max = 1_000_000) int firstKey, @ForAll Script go) {
    // A lookup reads one chain. To cost three times the search of a full bucket, some chain must
    // hold over 24 of the 64 keys, and with 16 buckets that happens less than once in 10^12 maps.
    go.then(
        """
        small, large, list := map[int]int{}, map[int]int{}, make([]int, 64)
        for i := range list {
          list[i] = $1 + i
          large[$1+i] = i
        }
        for i := 0; i < 8; i++ {
          small[$1+i] = i
        }
        """,
        firstKey);
    String lookUp = "for i := 0; i < 16; i++ {\n_ = $1[list[$2]]\n}";
    count(go, "few", "instructions", lookUp, "small", "7-i%2");
    count(go, "many", "instructions", lookUp, "large", "63-i");
    count(go, "short", "instructions", "for i := 0; list[i] != list[7]; i++ {\n}");
    count(go, "long", "instructions", "for i := 0; list[i] != list[63]; i++ {\n}");

    check(
        go.then("println(many < 3*few, long > 6*short)").source(),
        outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("cost.concat-loop-is-quadratic")
  void buildingAStringByConcatenationCopiesItEachTime(
      @ForAll @Holding(LETTERS) @Size(min = 2, max = 3) Text piece,
      @ForAll @IntRange(min = 36, max = 44) int steps,
      @ForAll Script go) {

    go.declare("var s string\nvar b []byte").then("piece := $1", piece.literal());
    count(go, "joined", "allocated", "for i := 0; i < $1; i++ {\ns += piece\n}", steps);
    count(
        go,
        "appended",
        "allocated",
        "for i := 0; i < $1; i++ {\nb = append(b, piece...)\n}",
        steps);
    go.then("println(joined >= len(s)*($1-1)/2, appended <= 16*len(b))", steps);

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Provide
  Arbitrary<Text> aroundTheBuffer() {
    return Texts.letters(Mixtures.mostly(Numbers.around(32), 2, Numbers.between(2, 64)));
  }

  @Property
  @Rule("cost.concat-buffer")
  void aShortConcatenationThatDoesNotEscapeLeavesTheHeapAlone(
      @ForAll("aroundTheBuffer") Text sum, @ForAll Index seam, @ForAll Script go) {
    int length = sum.length();
    int left = seam.between(1, length - 1);
    sum.slice(0, left).declare(go, "a");
    sum.slice(left, length).declare(go, "b");
    go.then("var n int\n//goconform:measure n = concat(a, b)\nprintln(len(a)+len(b), n)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(length, length <= 32 ? 0 : 1));
  }

  @Property
  @Rule("cost.escaping-concat-allocates-once")
  void aConcatenationThatEscapesAllocatesItsResultOnce(
      @ForAll @Size(min = 2, max = 6) List<@Holding(LETTERS) @Size(min = 1) Text> operands,
      @ForAll Script go) {
    List<String> parts =
        operands.stream().map(text -> go.variable("string", text.literal())).toList();
    go.declare("var s string");
    count(go, "n", "allocations", "s = $1", String.join(" + ", parts));

    check(go.then("println(n)").source(), outcome -> assertThat(outcome).printed(1));
  }

  @Property
  @Rule("cost.small-map-has-no-buckets")
  void aSmallMapGetsItsBucketWithItsFirstEntry(
      @ForAll @Size(1) Entries entries, @ForAll @IntRange(max = 6) int hint, @ForAll Script go) {
    entries.declareTypes(go);
    go.declare("var m $1", entries.mapType());
    go.then("m = " + go.oneOf("make($1)", "$1{}", "make($1, $2)"), entries.mapType(), hint);
    go.then(
        """
        var before, after int
        _ = m[$2]
        //goconform:measure before = buckets(m)
        $1
        //goconform:measure after = buckets(m)
        println(before, after)
        """,
        entries.store("m", "1"),
        entries.key().literal(1));

    check(go.source(), outcome -> assertThat(outcome).printedLine(0, 1));
  }

  @Provide
  Arbitrary<Entries> beyondOneBucket() {
    return Entries.arbitrary(
        GoTypes.KEYS, Family.SMALL.types(), Entries.sizes(0).map(size -> Math.max(9, size % 120)));
  }

  @Property
  @Rule("cost.hinted-map-does-not-grow")
  void aMapMadeWithAHintHoldsThatManyEntriesWithoutGrowing(
      @ForAll("beyondOneBucket") Entries entries, @ForAll Script go) {
    int hint = entries.declareTypes(go).size();
    go.let("m", entries.mapType(), "make($1, $2)", entries.mapType(), go.operand(hint));
    go.then(
        """
        var before, after int
        $1
        //goconform:measure before = buckets(m)
        $2
        //goconform:measure after = buckets(m)
        println(before == after, 13*before < 4*len(m))
        """,
        entries.store("m", "1"),
        entries.storeAll("m", 2, hint));

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule(value = "cost.preallocated-map-allocates-once", evaluated = 50)
  void fillingAMapUpToItsHintAllocatesOnlyOverflowBuckets(
      @ForAll("hints") int hint, @ForAll boolean strings, @ForAll Script go) {
    // gc keeps a list of the overflow buckets of a map that has no pointers, which would count too.
    go.declare("var m map[int]$1", strings ? "string" : "*int");
    go.then("m = make(map[int]$1, $2)", strings ? "string" : "*int", go.operand(hint));
    go.then("m[0] = m[1]");
    count(go, "n", "allocations", "for i := 1; i < $1; i++ {\nm[i] = m[0]\n}", hint);
    go.then("var chained int\n//goconform:measure chained = overflows(m)");
    check(
        go.then("println(len(m), n <= chained)").source(),
        outcome -> assertThat(outcome).printedLine(hint, true));
  }

  /** The most that a bucket array or a Swiss table holds, one more, and any other. */
  @Provide
  Arbitrary<Integer> hints() {
    return Mixtures.mostly(
        Arbitraries.of(9, 13, 14, 15, 26, 27, 28, 29, 52, 53, 56, 57), 2, Numbers.between(9, 120));
  }

  /** Declares s as a string or a slice. */
  private static void sliceOrString(Script go, boolean string, GoType element, int length) {
    if (string) {
      go.then("s := $1", longString(length));
    } else {
      go.then("s := make([]$1, $2)", go.use(element), length);
    }
  }

  /** A literal of which only the length matters. */
  private static String longString(int length) {
    return Go.quote("a".repeat(length));
  }
}
