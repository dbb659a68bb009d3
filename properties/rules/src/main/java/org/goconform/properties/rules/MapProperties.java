package org.goconform.properties.rules;

import java.util.List;
import java.util.function.IntPredicate;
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
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class MapProperties extends Conformance {
  private static final List<GoType> INTEGERS = List.of(GoTypes.INT, GoTypes.INT32, GoTypes.INT64);

  private static Entries map(Script go, int atLeast) {
    return Entries.of(go, atLeast).declareWithGaps(go, "m");
  }

  private static Entries fatMap(Script go, Dice dice, int atLeast) {
    return Entries.of(go, dice.between(atLeast, 2), List.of(GoTypes.BYTES_1028)).declare(go, "m");
  }

  @Property
  @Rule("map.entry.all-are-found")
  void everyStoredEntryIsFoundHoweverFarTheMapHasGrown(@ForAll Script go) {
    Entries map = map(go, 1);
    Situations.cover("mid-growth", map.isMidGrowth());

    go.then("println(len(m))").then(map.printAll("m", 1, map.size()));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of(map.size(), map.lines(1, map.size(), tag -> true))));
  }

  @Property
  @Rule("map.entry.missing-is-zero")
  void anAbsentKeyGivesZeroAndAddsNoEntry(@ForAll Script go, @ForAll Dice dice) {
    Entries map = dice.oneIn(8) ? fatMap(go, dice, 0) : map(go, 0);
    GoType element = map.element();
    String key = map.key().literal(dice.oneIn(4) ? 0 : map.absent(dice));

    // The first result is changed, in case it is the runtime's one shared zero.
    go.let("v", element, "m[$1]", key)
        .then(element.overwrite("v", go.tag()))
        .then("v = m[$1]", key)
        .print(element, "v")
        .then("println(len(m))");

    check(go.source(), outcome -> assertThat(outcome).printed(element.shown(0), map.size()));
  }

  @Property
  @Rule("map.entry.comma-ok")
  void aCommaOkReadSetsBothItsTargets(@ForAll Script go, @ForAll Dice dice) {
    Entries map = dice.oneIn(8) ? fatMap(go, dice, 1) : map(go, 1);
    GoType element = map.element();
    boolean present = dice.flip();
    int key = present ? map.present(dice) : map.absent(dice);
    List<String> target =
        dice.pick(
            List.of(
                List.of("var v $1 = $2", "v"),
                List.of("s := []$1{$2}", "s[0]"),
                List.of("n := map[int]$1{0: $2}", "n[0]"),
                List.of("p := &struct{ f $1 }{$2}", "p.f")));

    go.then(target.get(0), element, element.literal(key + 2))
        .then("ok := $1\n$2, ok = m[$3]", !present, target.get(1), map.key().literal(key))
        .print(element, target.get(1))
        .then("println(ok == true, !ok)");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(map.shownAt(key), Go.line(present, !present)));
  }

  @Property
  @Rule("map.entry.store-replaces")
  void aStoreUnderAPresentKeyReplacesItsElementAndAddsNoEntry(
      @ForAll Script go, @ForAll Dice dice) {
    Entries map = map(go, 1);
    int key = map.present(dice);
    // A delete may free a slot before the key's own, which a store must not take.
    int deleted = dice.flip() ? key - 1 : 0;
    int value = dice.pick(0, key + 2);

    go.then(map.deleteAll("m", 1, deleted))
        .then(
            "m[$1] = $2\nv, ok := m[$1]\nprintln(len(m), ok)",
            map.key().literal(key),
            map.element().literal(value))
        .print(map.element(), "v");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Go.line(map.size() - deleted, true), map.element().shown(value)));
  }

  @Property
  @Rule("map.entry.update")
  void anUpdateStartsFromTheElementOrFromZero(@ForAll Script go, @ForAll Dice dice) {
    Entries map = Entries.of(go, Math.max(1, Entries.size(dice)), INTEGERS).declare(go, "m");
    int key = dice.oneIn(3) ? map.absent(dice) : map.present(dice);
    boolean deleted = dice.flip();
    boolean wasThere = key <= map.size();
    long start = deleted ? 0 : Long.parseLong(map.shownAt(key));
    int step = dice.pick(1, -1, 7);

    go.then(deleted ? "delete(m, $1)" : "", map.key().literal(key))
        .then(
            "m[$1]$2\nprintln(m[$1], len(m))",
            map.key().literal(key),
            step == 1 ? "++" : step == -1 ? "--" : " += " + step);

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(start + step, map.size() + (wasThere ? 0 : 1)));
  }

  @Property
  @Rule(value = "map.entry.update", part = 2)
  void appendingToAnElementStartsFromNil(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.element(), dice.between(1, 3));
    GoType key = go.type(GoTypes.KEYS);

    go.then("m := map[$1]$2{$3: make($2, 2)}\ndelete(m, $3)", key, row.sliceType(), key.literal(1));
    row.literals().forEach(value -> go.then("m[$1] = append(m[$1], $2)", key.literal(1), value));
    go.printAll(row.type(), "m[$1]", key.literal(1));

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("map.entry.delete")
  void deleteRemovesJustTheEntryForItsKeyIfThereIsOne(@ForAll Script go, @ForAll Dice dice) {
    Entries map = map(go, 1);
    int first = dice.oneIn(4) ? map.size() + 1 : map.present(dice);
    int last = dice.flip() ? first : dice.edgy(first, map.size() + 2);
    IntPredicate stays = tag -> tag < first || tag > last;

    go.then(map.deleteAll("m", first, last))
        .then("delete(m, $1)\nprintln(len(m))", map.key().literal(first))
        .then(map.printAll("m", 1, map.size()));

    long left = IntStream.rangeClosed(1, map.size()).filter(stays).count();
    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(left, map.lines(1, map.size(), stays))));
  }

  @Property
  @Rule("map.entry.turnover")
  void aMapOfSteadySizeSurvivesManyStoresAndDeletes(@ForAll Script go, @ForAll Dice dice) {
    int size = dice.oneIn(8) ? dice.pick(25, 26, 51) : dice.pick(1, 7, 8, 12, 12);
    // A long turnover leaves overflow buckets and tombstones that force a growth at the same size.
    int rounds = dice.oneIn(8) ? dice.between(100, 300) : dice.between(1, 30);
    Entries keys = Entries.of(go, size + rounds, GoTypes.ELEMENTS);
    Entries map = new Entries(keys.key(), keys.element(), size).declare(go, "m");

    go.then(
            "for i := 1; i <= $1; i++ {\n$2\ndelete(m, $3)\n}",
            rounds,
            map.store("m", "i+" + size),
            map.key().computed("i"))
        .then("n := 0\nfor range m {\nn++\n}\nprintln(len(m), n)")
        .then(map.printAll("m", rounds, rounds + size));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(
                    Lines.of(
                        Go.line(size, size),
                        map.lines(rounds, rounds + size, tag -> tag > rounds))));
  }

  @Property
  @Rule("map.entry.element-is-copied")
  void anElementThatWasReadOutlivesLaterChangesToTheMap(@ForAll Script go, @ForAll Dice dice) {
    Entries map = map(go, 1);
    int key = map.present(dice);
    int added = map.absent(dice);
    String read = "m[" + map.key().literal(key) + "]";

    // The store may start a growth that moves the very element it is copying.
    go.let("v", map.element(), read)
        .then("m[$1] = $2", map.key().literal(added), read)
        .then(
            dice.pick("delete(m, $1)", "m[$1] = $2"),
            map.key().literal(key),
            map.element().literal(0))
        .print(map.element(), "v")
        .print(map.element(), "m[$1]", map.key().literal(added));

    check(go.source(), outcome -> assertThat(outcome).printed(map.shownAt(key), map.shownAt(key)));
  }
}
