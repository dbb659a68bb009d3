package org.goconform.properties.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class LiteralProperties extends Conformance {
  /** The elements of a literal with some keyed and some unkeyed ones, and the row they describe. */
  private record Keyed(List<String> elements, Row row) {
    static Keyed of(Script go, Dice dice) {
      GoType type = go.element();
      List<String> elements = new ArrayList<>();
      TreeMap<Integer, Integer> tags = new TreeMap<>();
      int next = 0;
      for (int start : dice.shuffled(List.of(0, 3, 6)).subList(0, dice.between(1, 3))) {
        int index = start + dice.below(2);
        for (int run = dice.between(1, 2); run > 0; run--, index++) {
          int tag = go.tag();
          tags.put(index, tag);
          elements.add(
              (index == next && !dice.oneIn(4) ? "" : index + ": ") + elided(dice, type, tag));
          next = index + 1;
        }
      }
      return new Keyed(
          elements,
          new Row(
              type,
              IntStream.rangeClosed(0, tags.lastKey())
                  .mapToObj(i -> tags.getOrDefault(i, 0))
                  .toList()));
    }
  }

  /** A value inside a literal, where a composite one may leave out its type. */
  private static String elided(Dice dice, GoType type, int tag) {
    String literal = type.literal(tag);
    return literal.startsWith(type + "{") && dice.flip()
        ? literal.substring(type.toString().length())
        : literal;
  }

  @Property
  @Rule("literal.positions")
  void anUnkeyedElementFollowsThePreviousOneAndGapsAreZero(@ForAll Script go, @ForAll Dice dice) {
    Keyed literal = Keyed.of(go, dice);
    boolean array = dice.flip();
    Row row = literal.row.plus(Row.zeros(literal.row.type(), array ? dice.below(3) : 0));
    String type = array ? row.arrayType() : row.sliceType();

    go.let("x", type, "$1{$2}", type, literal.elements).printAll(row.type(), "x");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("literal.length")
  void theLengthIsOneMoreThanTheHighestIndex(@ForAll Script go, @ForAll Dice dice) {
    Keyed literal = Keyed.of(go, dice);

    go.then(
        "x := [$1]$2{$3}\nprintln(len(x), cap(x))",
        dice.pick("", "..."),
        literal.row.type(),
        literal.elements);

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(literal.row.size(), literal.row.size()));
  }

  @Property
  @Rule("literal.map-entries")
  void aMapLiteralHasJustTheListedEntries(@ForAll Script go, @ForAll Dice dice) {
    // gc fills a literal of more than 25 constant entries from a table.
    Entries map =
        Entries.of(go, dice.oneIn(25) ? dice.around(26) : dice.below(5), GoTypes.ELEMENTS);
    List<String> pairs =
        dice.shuffled(
            IntStream.rangeClosed(1, map.size())
                .mapToObj(
                    tag ->
                        elided(dice, map.key(), tag) + ": " + elided(dice, map.element(), tag + 1))
                .toList());

    go.let("m", map.mapType(), "$1{$2}", map.mapType(), pairs)
        .then("println(len(m))")
        .then(map.printAll("m", 1, map.size() + 1));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(
                    Lines.of(map.size(), map.lines(1, map.size() + 1, tag -> tag <= map.size()))));
  }

  @Property
  @Rule("literal.is-fresh")
  void eachEvaluationOfALiteralBuildsANewValue(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(GoTypes.SIZED);
    int old = dice.flip() ? 0 : go.tag();
    String literal =
        Go.text(
            dice.pick(
                "[]$1{$2}",
                "[2]$1{$2}",
                "&[1]$1{$2}",
                "map[int]$1{0: $2}",
                "[][]$1{{$2}}[0]",
                "[]*[1]$1{{$2}}[0]"),
            type,
            type.literal(old));
    String body =
        Go.text(
            "x := $1\nprintln($2)\nx[0] = $3", literal, type.show("x[0]"), type.literal(go.tag()));

    if (dice.flip()) {
      go.then("for i := 0; i < 2; i++ {\n$1\n}", body);
    } else {
      go.declare("func f() {\n$1\n}", body).then("f()\nf()");
    }

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(old), type.shown(old)));
  }

  @Property
  @Rule("literal.reads-before-store")
  void aLiteralMayReadTheVariableThatItIsAssignedTo(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.element(), dice.between(2, 4));
    boolean array = dice.flip();
    if (array) {
      row.declareArray(go, "x");
    } else {
      row.declare(go, "x");
    }
    List<Integer> order = dice.shuffled(IntStream.range(0, row.size()).boxed().toList());

    go.then(
            "x = $1{$2}",
            array ? row.arrayType() : row.sliceType(),
            order.stream().map(i -> "x[" + i + "]").toList())
        .printAll(row.type(), "x");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(order.stream().map(row::shown).toList()));
  }
}
