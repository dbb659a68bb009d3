package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.SIZED;
import static org.goconform.properties.generators.Family.SIZELESS;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.assertj.core.api.Assertions;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.Edged;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Outcome;
import org.goconform.properties.kit.Rule;
import org.goconform.spec.types.Layout;

class SliceGrowthProperties extends Conformance {
  /** Capacities at which some profile changes its formula, or gc its way to allocate. */
  private static final int[] THRESHOLDS = {1, 4, 8, 16, 32, 64, 64, 128, 256, 512, 1024};

  @Property
  @Rule("slice.growth.enough")
  void aGrownSliceHasRoomForItsLength(@ForAll("steps") Step step, @ForAll Script go) {
    go.use(step.type);

    go.let(
            "s",
            "[]" + step.type,
            "make([]$1, $2, $3)",
            step.type,
            go.operand(step.length),
            go.operand(step.capacity))
        .then("s = append(s, $1)", step.arguments(go))
        .then("println(len(s), cap(s))");

    check(
        go.source(),
        outcome -> {
          Assertions.assertThat(outcome.numbers(0)[0]).isEqualTo(step.needed());
          Assertions.assertThat(outcome.numbers(0)[1]).isGreaterThanOrEqualTo(step.needed());
        });
  }

  @Provide
  Arbitrary<Row> grownRows() {
    Arbitrary<Integer> sizes =
        Arbitraries.frequencyOf(
            Tuple.of(11, Numbers.lengths(2)),
            Tuple.of(1, Numbers.around(33, 65, 73, 129).withoutEdgeCases()));
    return Row.arbitrary(Family.ELEMENTS.arbitrary(), sizes);
  }

  @Property
  @Rule("slice.growth.keeps-elements")
  void everyElementSurvivesEveryGrowth(@ForAll("grownRows") Row row, @ForAll Script go) {
    GoType type = go.use(row).type();

    go.zero("s", row.sliceType())
        .then("for i := 1; i <= $1; i++ {\ns = append(s, $2)\n}", row.size(), type.computed("i"))
        .printAll(type, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Provide
  Arbitrary<Integer> roomyCapacities() {
    return Arbitraries.frequencyOf(
        Tuple.of(3, Numbers.lengths(1)),
        Tuple.of(1, Numbers.around(32, 64, 256).withoutEdgeCases()));
  }

  @Property
  @Rule("slice.growth.only-when-full")
  void theCapacityStaysWhileTheValuesFit(
      @ForAll GoType type,
      @ForAll("roomyCapacities") int capacity,
      @ForAll Index count,
      @ForAll Index end,
      @ForAll Script go) {

    int added = count.between(1, Math.min(4, capacity));
    int length = end.between(0, capacity - added);

    go.let("s", "[]" + type, "make([]$1, $2, $3)", type, go.operand(length), go.operand(capacity))
        .then("s = append(s, $1)\nprintln(len(s), cap(s))", go.row(type, added).arguments(go));

    check(go.source(), outcome -> assertThat(outcome).printedLine(length + added, capacity));
  }

  @Property
  @Rule("slice.growth.spare-is-owned")
  void theWholeCapacityOfAGrownSliceIsItsOwn(@ForAll @Size(min = 1) Row row, @ForAll Script go) {
    GoType type = row.declare(go, "a").type();
    int last = go.tag();
    int filler = go.tag();
    String grown = Go.text("append(a, $1)", type.literal(last));

    go.let("before", row.sliceType(), grown)
        .let("s", row.sliceType(), grown)
        .let("after", row.sliceType(), grown)
        .then("println(cap(s))\ns = s[:cap(s)]")
        .then("for i := range s {\ns[i] = $1\n}", type.literal(filler))
        .print(type, "before[$1]", row.size())
        .print(type, "after[0]")
        .print(type, "s[len(s)-1]");

    check(
        go.source(),
        outcome ->
            Assertions.assertThat(outcome.lines())
                .endsWith(type.shown(last), row.shown(0), type.shown(filler)));
  }

  @Property
  @Rule("slice.growth.spare-is-zero")
  void theSpareCapacityOfAGrownSliceIsZero(
      @ForAll @Size(min = 2) @Of(SIZED) Row row, @ForAll Index end, @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    int length = end.between(1, row.size());
    String value = type.literal(go.tag());

    // A growth need not leave any room, so the slice grows a few more times if it has none.
    go.then("s = append(s[:$1:$1], $2)\nprintln(cap(s))", length, value)
        .then("for n := 0; n < 4 && len(s) == cap(s); n++ {")
        .then("s = append(s, $1)\nprintln(cap(s))\n}", value)
        .then("spare := s[len(s):cap(s)]\nprintln(\"spare\")")
        .printAll(type, "spare");

    check(
        go.source(),
        outcome -> {
          List<String> lines = outcome.lines();
          List<String> spare = lines.subList(lines.indexOf("spare") + 1, lines.size());
          outcome.assume(!spare.isEmpty(), "no growth left spare capacity");
          Assertions.assertThat(spare).allMatch(type.shown(0)::equals);
        });
  }

  @Property
  @Rule("slice.growth.length-overflow")
  void anAppendPanicsJustWhenTheLengthWouldNotFitAnInt(
      @ForAll @Of(SIZELESS) GoType type,
      @ForAll @IntRange(min = 0, max = 3) int room,
      @ForAll @IntRange(min = 1, max = 4) int added,
      @ForAll @OneIn(4) boolean doubled,
      @ForAll Script go) {

    go.declare("const maxInt = int(^uint(0) >> 1)")
        .let("s", "[]" + type, "make([]$1, $2)", type, go.variable("int", "maxInt - " + room))
        .then("s = append(s, $1)", doubled ? "s..." : go.row(type, added).arguments(go))
        .then("println(maxInt - len(s))");

    boolean overflows = doubled || added > room;
    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(overflows ? List.of() : List.of(room - added))
                .panickedIf(overflows));
  }

  @Property
  @Rule("slice.growth.one-at-a-time")
  void capacitiesFollowTheProfileWhenOneValueIsAddedAtATime(
      @ForAll("fullSlices") Full slice, @ForAll Index count, @ForAll Script go) {
    GoType type = go.use(slice.type);
    int start = slice.capacity;
    int appends = count.between(1, start < 12 && !isLarge(type) ? 9 : 3);

    // Reslicing to the capacity leaves out the appends that only fill it.
    go.declare("var s []$1", type)
        .then(start == 0 ? "" : "s = make([]$1, $2)", type, start)
        .then(
            "for i := 0; i < $1; i++ {\ns = append(s[:cap(s)], $2)\nprintln(cap(s))\n}",
            appends,
            type.literal(1));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(
                    Stream.iterate((long) start, full -> grown(outcome, type, full, full, full + 1))
                        .skip(1)
                        .limit(appends)
                        .toList()));
  }

  @Property
  @Rule("slice.growth.several-at-once")
  void capacitiesFollowTheProfileWhenSeveralValuesAreAdded(
      @ForAll("sizedSteps") Step step, @ForAll Script go) {
    go.use(step.type);
    Situations.cover("needs more than double", step.needed() > 2 * step.capacity);
    Situations.cover("has spare capacity", step.length < step.capacity);

    go.declare("var s []$1", step.type)
        .then("s = make([]$1, $2, $3)", step.type, step.length, step.capacity)
        .then("s = append(s, $1)\nprintln(cap(s))", step.arguments(go));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(grown(outcome, step.type, step.length, step.capacity, step.needed())));
  }

  private static long grown(Outcome outcome, GoType type, long length, long capacity, long needed) {
    long size = new Layout(outcome.word()).size(type.type());
    return outcome
        .profile()
        .growth()
        .capacity(length, capacity, needed, size, Layout.hasPointers(type.type()));
  }

  private static boolean isLarge(GoType type) {
    return type.size() > 64;
  }

  private static Arbitrary<Integer> capacities(GoType type) {
    Arbitrary<Integer> usual =
        isLarge(type)
            ? Arbitraries.frequencyOf(
                Tuple.of(3, Numbers.between(0, 19)), Tuple.of(1, Numbers.around(64)))
            : Arbitraries.frequencyOf(
                Tuple.of(12, Numbers.around(THRESHOLDS)),
                Tuple.of(3, Numbers.between(0, 99)),
                Tuple.of(1, Numbers.between(0, 1499)));
    // More elements than a small machine has bytes, which is no reason to refuse them.
    Arbitrary<Integer> all =
        type.size() == 0 ? Arbitraries.oneOf(usual, Numbers.around(1 << 24)) : usual;
    return new Edged<>(all, List.of(0));
  }

  /** A slice with no room left. */
  record Full(GoType type, int capacity) {}

  @Provide
  Arbitrary<Full> fullSlices() {
    return Family.SIZED
        .arbitrary()
        .flatMap(
            type ->
                Arbitraries.oneOf(Numbers.between(0, 11), capacities(type))
                    .map(capacity -> new Full(type, capacity)));
  }

  @Provide
  Arbitrary<Step> steps() {
    return Step.arbitrary(
        Arbitraries.frequencyOf(
            Tuple.of(7, Family.ELEMENTS.arbitrary()),
            Tuple.of(1, Arbitraries.just(GoTypes.EMPTY))));
  }

  @Provide
  Arbitrary<Step> sizedSteps() {
    return Step.arbitrary(Family.SIZED.arbitrary());
  }

  /** One append that does not fit. */
  record Step(GoType type, int length, int capacity, int added) {
    static Arbitrary<Step> arbitrary(Arbitrary<GoType> types) {
      Arbitrary<Full> slices =
          types.flatMap(type -> capacities(type).map(capacity -> new Full(type, capacity)));
      return Combinators.combine(slices, spares(), needs())
          .as(
              (slice, spare, need) -> {
                int capacity = slice.capacity;
                int length = capacity - spare.between(0, Math.min(capacity, 30));
                int needed = Math.max(need.applyAsInt(capacity), capacity + 1);
                return new Step(slice.type, length, capacity, needed - length);
              });
    }

    /** Half of the slices are full. */
    private static Arbitrary<Index> spares() {
      return new Edged<>(
          Arbitraries.oneOf(Arbitraries.just(Index.FIRST), Index.arbitrary()),
          List.of(Index.FIRST));
    }

    /** From a capacity to the length that is needed: just above it, or near a formula's result. */
    private static Arbitrary<IntUnaryOperator> needs() {
      return Arbitraries.oneOf(
          Numbers.between(1, 4).<IntUnaryOperator>map(excess -> old -> old + excess),
          Edge.arbitrary()
              .withoutEdgeCases()
              .<IntUnaryOperator>map(
                  edge -> old -> edge.around(old + old / 8, old + old / 4, 2 * old, 3 * old)));
    }

    int needed() {
      return length + added;
    }

    String arguments(Script go) {
      if (added <= 4) {
        return go.row(type, added).arguments(go);
      }
      String zeros = Go.text("make([]$1, $2)", type, go.operand(added));
      return Go.text(
          type.equals(GoTypes.BYTE) ? go.oneOf("$1...", "string($1)...") : "$1...", zeros);
    }
  }
}
