package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class MapNilProperties extends Conformance {
  private static final List<GoType> NUMBERS =
      List.of(GoTypes.INT, GoTypes.BYTE, GoTypes.INT64, GoTypes.FLOAT64);

  /** Declares m as a nil map that came about in one of the usual ways. */
  private static Entries nilMap(Script go, Dice dice, List<GoType> elements) {
    Entries map = Entries.of(go, dice.between(1, 3), elements);
    switch (dice.below(7)) {
      case 0 -> go.let("m", map.mapType(), "$1(nil)", map.mapType());
      case 1 -> go.let("m", map.mapType(), "*new($1)", map.mapType());
      case 2 -> go.let("m", map.mapType(), "make([]$1, 2)[1]", map.mapType());
      case 3 -> {
        map.declare(go, "m");
        go.then("m = nil");
      }
      default -> go.zero("m", map.mapType());
    }
    return map;
  }

  private static Entries nilMap(Script go, Dice dice) {
    return nilMap(go, dice, dice.oneIn(16) ? List.of(GoTypes.BYTES_1028) : GoTypes.ELEMENTS);
  }

  private static String someKey(Entries map, Dice dice) {
    return map.key().literal(dice.below(4));
  }

  @Property
  @Rule("map.nil.read")
  void aReadGivesTheZeroValue(@ForAll Script go, @ForAll Dice dice) {
    Entries map = nilMap(go, dice);

    go.let("v", map.element(), "m[$1]", someKey(map, dice))
        .print(map.element(), "v")
        .then("println(m == nil)");

    check(go.source(), outcome -> assertThat(outcome).printed(map.element().shown(0), true));
  }

  @Property
  @Rule("map.nil.comma-ok")
  void aCommaOkReadGivesZeroAndFalse(@ForAll Script go, @ForAll Dice dice) {
    Entries map = nilMap(go, dice);

    if (dice.flip()) {
      go.let("v", map.element(), go.tag()).then("ok := true\nv, ok = m[$1]", someKey(map, dice));
    } else {
      go.then("v, ok := m[$1]", someKey(map, dice));
    }
    go.print(map.element(), "v").then("println(ok)");

    check(go.source(), outcome -> assertThat(outcome).printed(map.element().shown(0), false));
  }

  @Property
  @Rule("map.nil.length")
  void theZeroMapIsNilAndHasNoEntries(@ForAll Script go, @ForAll Dice dice) {
    nilMap(go, dice);

    go.then("println(m == nil, nil != m, len(m))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, false, 0));
  }

  @Property
  @Rule("map.nil.range")
  void aRangeRunsNoIteration(@ForAll Script go, @ForAll Dice dice) {
    Entries map = nilMap(go, dice);
    int before = go.tag();

    go.let("v", map.element(), before)
        .then("for $1 range m {\nprintln(\"entry\")\n}", dice.pick("", "_ =", "_, v ="))
        .print(map.element(), "v");

    check(go.source(), outcome -> assertThat(outcome).printed(map.element().shown(before)));
  }

  @Property
  @Rule("map.nil.delete")
  void aDeleteDoesNothing(@ForAll Script go, @ForAll Dice dice) {
    Entries map = nilMap(go, dice);

    go.then("delete(m, $1)\nprintln(m == nil, len(m))", someKey(map, dice));

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0));
  }

  @Property
  @Rule("map.nil.clear")
  void aClearDoesNothing(@ForAll Script go, @ForAll Dice dice) {
    nilMap(go, dice);

    go.then("clear(m)\nprintln(m == nil, len(m))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0));
  }

  @Property
  @Rule("map.nil.write-panics")
  void aStorePanics(@ForAll Script go, @ForAll Dice dice) {
    Entries map = nilMap(go, dice);

    go.then(
        "println(len(m))\nm[$1] = $2\nprintln(len(m))",
        someKey(map, dice),
        map.element().literal(dice.below(3)));

    check(go.source(), outcome -> assertThat(outcome).printed(0).panicked());
  }

  @Property
  @Rule(value = "map.nil.write-panics", part = 2)
  void anUpdatePanics(@ForAll Script go, @ForAll Dice dice) {
    Entries map = nilMap(go, dice, NUMBERS);

    go.then(
        "println(len(m))\nm[$1]$2\nprintln(len(m))",
        someKey(map, dice),
        dice.pick("++", "--", " += 0", " *= 2"));

    check(go.source(), outcome -> assertThat(outcome).printed(0).panicked());
  }

  @Property
  @Rule("map.nil.write-changes-nothing")
  void aRefusedStoreLeavesTheMapNil(@ForAll Script go, @ForAll Dice dice) {
    Entries map = nilMap(go, dice);

    go.printPanics("m[$1] = $2", map.key().literal(1), map.element().literal(2))
        .then("println(m == nil, len(m))")
        .then(map.printAll("m", 1, 1));

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(Lines.of(true, "true 0", map.lines(1, 1, tag -> false))));
  }
}
