package org.goconform.properties.rules;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class WholeMapProperties extends Conformance {
  @Property
  @Rule("map.shared")
  void allCopiesOfAMapSeeTheSameEntries(@ForAll Script go, @ForAll Dice dice) {
    Entries map = Entries.of(go, dice.below(10), GoTypes.ELEMENTS).declare(go, "m");
    int last = map.absent(dice);
    String fill = map.storeAll("alias", map.size() + 1, last) + "\nalias = nil";

    switch (dice.below(3)) {
      case 0 -> go.let("alias", map.mapType(), "m").then(fill);
      case 1 ->
          go.declare("type Table $1", map.mapType()).let("alias", "Table", "Table(m)").then(fill);
      default -> go.declare("func fill(alias $1) {\n$2\n}", map.mapType(), fill).then("fill(m)");
    }
    go.then("println(len(m))").then(map.printAll("m", last, last));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(last, map.lines(last, last, tag -> true))));
  }

  @Property
  @Rule("map.make.empty")
  void eachMadeMapIsEmptyAndNotNilWhateverTheHint(@ForAll Script go, @ForAll Dice dice) {
    int hint = dice.flip() ? dice.around(1, 8, 13, 26) : dice.below(dice.oneIn(10) ? 300 : 60);
    String made =
        dice.oneIn(3) ? dice.pick("make($1)", "$1{}") : "make($1, " + go.operand(hint) + ")";
    checkEmpty(go, made);
  }

  @Property
  @Rule("map.make.negative-hint")
  void aNegativeHintGivesAnEmptyMap(@ForAll Script go, @ForAll Dice dice) {
    checkEmpty(
        go,
        "make($1, "
            + go.variable(
                dice.pick("int", "int32", "int64"), dice.pick(-1, -9, -1000, Integer.MIN_VALUE))
            + ")");
  }

  private void checkEmpty(Script go, String made) {
    Entries map = Entries.of(go, 1, GoTypes.ELEMENTS);

    go.let("m", map.mapType(), made, map.mapType())
        .let("other", map.mapType(), made, map.mapType())
        .then("other[$1] = $2", map.key().literal(1), map.element().literal(2))
        .then("println(m == nil, len(m), len(other))\nfor range m {\nprintln(\"entry\")\n}")
        .then(map.printAll("m", 1, 1));

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(Lines.of("false 0 1", map.lines(1, 1, tag -> false))));
  }

  @Property
  @Rule("map.clear")
  void aClearedMapIsEmptyAndCanBeFilledAgain(@ForAll Script go, @ForAll Dice dice) {
    Entries map = Entries.of(go, 1).declare(go, "m");
    int again = dice.edgy(0, map.size());

    go.then("clear(m)\nprintln(m == nil, len(m))")
        .then(map.storeAll("m", 1, again))
        .then(map.printAll("m", 1, map.size()));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of("false 0", map.lines(1, map.size(), tag -> tag <= again))));
  }
}
