package org.goconform.properties.rules;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Outcome;
import org.goconform.properties.kit.Rule;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.WordSize;

class SliceGrowthProperties extends Conformance {
  /** Capacities at which some profile changes its formula, or gc its way to allocate. */
  private static final int[] THRESHOLDS = {1, 4, 8, 16, 32, 64, 64, 128, 256, 512, 1024};

  @Property
  @Rule("slice.growth.enough")
  void aGrownSliceHasRoomForItsLength(@ForAll Script go, @ForAll Dice dice) {
    Step step = Step.of(dice, dice.oneIn(8) ? GoTypes.EMPTY : go.element());

    go.let(
            "s",
            "[]" + step.type,
            "make([]$1, $2, $3)",
            step.type,
            go.operand(step.length),
            go.operand(step.capacity))
        .then("s = append(s, $1)", step.arguments(go, dice))
        .then("println(len(s), cap(s))");

    check(
        go.source(),
        outcome -> {
          Assertions.assertThat(outcome.numbers(0)[0]).isEqualTo(step.needed());
          Assertions.assertThat(outcome.numbers(0)[1]).isGreaterThanOrEqualTo(step.needed());
        });
  }

  @Property
  @Rule("slice.growth.keeps-elements")
  void everyElementSurvivesEveryGrowth(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    Row row = go.row(type, dice.oneIn(12) ? dice.around(33, 65, 73, 129) : dice.length(2));

    go.zero("s", row.sliceType())
        .then("for i := 1; i <= $1; i++ {\ns = append(s, $2)\n}", row.size(), type.computed("i"))
        .printAll(type, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("slice.growth.only-when-full")
  void theCapacityStaysWhileTheValuesFit(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    int capacity = dice.oneIn(4) ? dice.around(32, 64, 256) : dice.length(1);
    int added = dice.edgy(1, Math.min(4, capacity));
    int length = dice.edgy(0, capacity - added);

    go.let("s", "[]" + type, "make([]$1, $2, $3)", type, go.operand(length), go.operand(capacity))
        .then("s = append(s, $1)\nprintln(len(s), cap(s))", go.row(type, added).arguments(go));

    check(go.source(), outcome -> assertThat(outcome).printedLine(length + added, capacity));
  }

  @Property
  @Rule("slice.growth.spare-is-owned")
  void theWholeCapacityOfAGrownSliceIsItsOwn(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(1).declare(go, "a");
    GoType type = row.type();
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
  void theSpareCapacityOfAGrownSliceIsZero(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.type(GoTypes.SIZED), dice.length(2));
    GoType type = row.type();
    int length = dice.edgy(1, row.size());
    row.declare(go, "s");

    go.then("s = append(s[:$1:$1], $2)\nprintln(cap(s))", length, type.literal(go.tag()))
        .then("spare := s[len(s):cap(s)]")
        .printAll(type, "spare");

    check(
        go.source(),
        outcome ->
            Assertions.assertThat(outcome.lines().stream().skip(1))
                .allMatch(type.shown(0)::equals));
  }

  @Property
  @Rule("slice.growth.length-overflow")
  void anAppendPanicsJustWhenTheLengthWouldNotFitAnInt(@ForAll Script go, @ForAll Dice dice) {
    GoType type = dice.pick(GoTypes.EMPTY, GoTypes.NO_INTS);
    int room = dice.below(4);
    int added = dice.between(1, 4);
    boolean doubled = dice.oneIn(4);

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
  void capacitiesFollowTheProfileWhenOneValueIsAddedAtATime(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(GoTypes.SIZED);
    int start = dice.flip() ? dice.below(12) : capacity(dice, type);
    int appends = dice.between(1, start < 12 && !isLarge(type) ? 9 : 3);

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
  void capacitiesFollowTheProfileWhenSeveralValuesAreAdded(@ForAll Script go, @ForAll Dice dice) {
    Step step = Step.of(dice, go.type(GoTypes.SIZED));
    Situations.cover("needs more than double", step.needed() > 2 * step.capacity);
    Situations.cover("has spare capacity", step.length < step.capacity);

    go.declare("var s []$1", step.type)
        .then("s = make([]$1, $2, $3)", step.type, step.length, step.capacity)
        .then("s = append(s, $1)\nprintln(cap(s))", step.arguments(go, dice));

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
    return new Layout(WordSize.BITS_64).size(type.type()) > 64;
  }

  private static int capacity(Dice dice, GoType type) {
    if (type.distinctTags() == 0 && dice.flip()) {
      // More elements than a small machine has bytes, which is no reason to refuse them.
      return dice.around(1 << 24);
    }
    if (isLarge(type)) {
      return dice.oneIn(4) ? dice.around(64) : dice.below(20);
    }
    return dice.oneIn(4) ? dice.below(dice.oneIn(4) ? 1500 : 100) : dice.around(THRESHOLDS);
  }

  /** One append that does not fit. */
  private record Step(GoType type, int length, int capacity, int added) {
    static Step of(Dice dice, GoType type) {
      int capacity = SliceGrowthProperties.capacity(dice, type);
      int length = dice.flip() ? capacity : capacity - dice.edgy(0, Math.min(capacity, 30));
      int needed =
          dice.flip()
              ? capacity + dice.between(1, 4)
              : dice.around(
                  capacity + capacity / 8, capacity + capacity / 4, 2 * capacity, 3 * capacity);
      return new Step(type, length, capacity, Math.max(needed, capacity + 1) - length);
    }

    int needed() {
      return length + added;
    }

    String arguments(Script go, Dice dice) {
      if (added <= 4) {
        return go.row(type, added).arguments(go);
      }
      if (type.equals(GoTypes.BYTE) && dice.flip()) {
        return Go.text("string(make([]byte, $1))...", added);
      }
      return Go.text("make([]$1, $2)...", type, go.operand(added));
    }
  }
}
