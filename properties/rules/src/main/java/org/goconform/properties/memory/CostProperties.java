package org.goconform.properties.memory;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/**
 * What operations cost, in counted allocations and instructions. These catch a runtime that is
 * right but slow.
 */
class CostProperties extends Conformance {
  private static final List<GoType> SMALL =
      List.of(GoTypes.INT, GoTypes.BYTE, GoTypes.INT64, GoTypes.POINT, GoTypes.THREE_BYTES);

  @Property
  @Rule("cost.len-is-constant")
  void lenCostsNoMoreForAGreaterLength(@ForAll Script go, @ForAll Dice dice) {
    switch (dice.below(4)) {
      case 0 ->
          go.then(
              "small, large := \"a\", $1", Text.letters(dice, dice.between(200, 400)).literal());
      case 1 ->
          go.then(
              "small, large := map[int]int{0: 0}, map[int]int{}\nfor i := 0; i < 40; i++ {\nlarge[i] = i\n}");
      default ->
          go.then(
              "small, large := make([]$1, 1), make([]$1, $2)",
              go.type(SMALL),
              dice.between(200, 400));
    }
    count(go, "few", "instructions", "_ = len(small)");
    count(go, "many", "instructions", "_ = len(large)");

    check(
        go.then("println(many <= few+few/2)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("cost.slicing-is-constant")
  void slicingCostsTheSameForAnyLength(@ForAll Script go, @ForAll Dice dice) {
    int length = sliceOrString(go, dice);
    count(go, "few", "instructions", "_ = s[1:2]");
    count(go, "many", "instructions", "_ = s[1:$1]", length - 1);

    check(
        go.then("println(many <= few+few/2)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("cost.slicing-allocates-nothing")
  void slicingAndLenLeaveTheHeapAlone(@ForAll Script go, @ForAll Dice dice) {
    int length = sliceOrString(go, dice);
    int low = dice.edgy(0, length);
    count(go, "n", "allocations", "t := s[$1:]\nlength := len(t)", go.operand(low));

    check(
        go.then("println(n, length)").source(),
        outcome -> assertThat(outcome).printedLine(0, length - low));
  }

  @Property
  @Rule("cost.append-is-amortised")
  void appendingOneByOneAllocatesAFixedMultipleOfTheResult(@ForAll Script go, @ForAll Dice dice) {
    // Growth by an eighth allocates about ten times the result in all; an exact fit, half the
    // length times.
    int length = dice.oneIn(20) ? dice.between(200, 600) : dice.between(40, 70);
    go.then(
        "var s []$1\nvar x $1\nvar each int\n//goconform:measure each = size(x)", go.type(SMALL));
    count(go, "bytes", "allocated", "for i := 0; i < $1; i++ {\ns = append(s, x)\n}", length);

    check(
        go.then("println(bytes <= 16*len(s)*each)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("cost.append-in-place-is-constant")
  void anAppendThatFitsCostsTheSameAtAnyLength(@ForAll Script go, @ForAll Dice dice) {
    go.then("s := make([]$1, $2)\nvar x $1", go.type(SMALL), dice.between(200, 400));
    count(go, "few", "instructions", "_ = append(s[:1], x)");
    count(go, "many", "instructions", "_ = append(s[:199], x)");

    check(
        go.then("println(many <= few+few/2)").source(),
        outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("cost.preallocated-slice-allocates-once")
  void aSliceMadeLargeEnoughNeverAllocatesAgain(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(SMALL);
    go.then("var y $1", type);
    count(
        go,
        "n",
        "allocations",
        "s := make([]$1, 0, $2)\nfor len(s) < $2 {\ns = append(s, y)\n}",
        type,
        dice.length(1));

    check(go.then("println(n)").source(), outcome -> assertThat(outcome).printed(1));
  }

  @Property
  @Rule("cost.map-lookup-is-flat")
  void aLookupStaysFlatWhileAScanGrows(@ForAll Script go, @ForAll Dice dice) {
    // A lookup reads one chain. To cost three times the search of a full bucket, some chain must
    // hold over 24 of
    // the 64 keys, and with 16 buckets that happens less than once in 10^12 maps.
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
        dice.between(0, 1_000_000));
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
  void buildingAStringByConcatenationCopiesItEachTime(@ForAll Script go, @ForAll Dice dice) {
    int steps = dice.between(36, 44);
    go.declare("var s string\nvar b []byte")
        .then("piece := $1", Text.letters(dice, dice.between(2, 3)).literal());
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

  @Property
  @Rule("cost.concat-buffer")
  void aShortConcatenationThatDoesNotEscapeLeavesTheHeapAlone(
      @ForAll Script go, @ForAll Dice dice) {
    int length = dice.flip() ? dice.around(32) : dice.between(2, 64);
    int left = dice.edgy(1, length - 1);
    Text.letters(dice, left).declare(go, "a");
    Text.letters(dice, length - left).declare(go, "b");
    go.then("var n int\n//goconform:measure n = concat(a, b)\nprintln(len(a)+len(b), n)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(length, length <= 32 ? 0 : 1));
  }

  @Property
  @Rule("cost.escaping-concat-allocates-once")
  void aConcatenationThatEscapesAllocatesItsResultOnce(@ForAll Script go, @ForAll Dice dice) {
    List<String> parts =
        dice.several(
            dice.between(2, 6),
            () -> go.variable("string", Text.letters(dice, dice.length(1)).literal()));
    go.declare("var s string");
    count(go, "n", "allocations", "s = $1", String.join(" + ", parts));

    check(go.then("println(n)").source(), outcome -> assertThat(outcome).printed(1));
  }

  @Property
  @Rule("cost.small-map-has-no-buckets")
  void aSmallMapGetsItsBucketWithItsFirstEntry(@ForAll Script go, @ForAll Dice dice) {
    Entries entries = Entries.of(go, 1, GoTypes.ELEMENTS);
    go.let(
        "m",
        entries.mapType(),
        dice.pick("make($1)", "$1{}", "make($1, $2)"),
        entries.mapType(),
        dice.edgy(0, 6));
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

  @Property
  @Rule("cost.hinted-map-does-not-grow")
  void aMapMadeWithAHintHoldsThatManyEntriesWithoutGrowing(@ForAll Script go, @ForAll Dice dice) {
    int hint = Math.max(9, Entries.size(dice) % 120);
    Entries entries = Entries.of(go, hint, SMALL);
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

  /** Declares a slice or a string s of a few hundred elements, and gives their number. */
  private static int sliceOrString(Script go, Dice dice) {
    int length = dice.between(200, 400);
    if (dice.oneIn(3)) {
      go.then("s := $1", Text.letters(dice, length).literal());
    } else {
      go.then("s := make([]$1, $2)", go.type(SMALL), length);
    }
    return length;
  }

  /** Runs statements, and declares a variable with what they added to a counter. */
  private static void count(
      Script go, String name, String counter, String template, Object... arguments) {
    go.then(
        """
        var $1, $2 int
        //goconform:measure $2 = $3()
        $4
        //goconform:measure $1 = $3()
        $1 -= $2
        """,
        name,
        name + "Before",
        counter,
        Go.text(template, arguments));
  }
}
