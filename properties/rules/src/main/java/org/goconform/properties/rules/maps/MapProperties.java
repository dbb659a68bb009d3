package org.goconform.properties.rules.maps;

import static org.goconform.properties.generators.Family.KEYS;
import static org.goconform.properties.generators.Family.WIDE_INTEGERS;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class MapProperties extends Conformance {

  /** Now and then an element is larger than the block of zeros that runtimes keep for a miss. */
  private static Arbitrary<Entries> withFatElements(int atLeast) {
    return Mixtures.mostly(
        Entries.arbitrary(GoTypes.KEYS, GoTypes.ELEMENTS, Entries.sizes(atLeast)),
        8,
        Entries.arbitrary(GoTypes.KEYS, List.of(GoTypes.BYTES_1028), Numbers.between(atLeast, 2)));
  }

  @Provide
  Arbitrary<Entries> maps() {
    return withFatElements(0);
  }

  @Provide
  Arbitrary<Entries> filledMaps() {
    return withFatElements(1);
  }

  @Property
  @Rule("map.entry.all-are-found")
  void everyStoredEntryIsFoundHoweverFarTheMapHasGrown(
      @ForAll @Size(min = 1) Entries map, @ForAll Script go) {
    map.declareWithGaps(go, "m");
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
  void anAbsentKeyGivesZeroAndAddsNoEntry(
      @ForAll("maps") Entries map,
      @ForAll Index absent,
      @ForAll @OneIn(4) boolean zeroKey,
      @ForAll Script go) {
    GoType element = map.declareWithGaps(go, "m").element();
    String key = map.key().literal(zeroKey ? 0 : map.absent(absent));

    // The first result is changed, in case it is the runtime's one shared zero.
    go.let("v", element, "m[$1]", key)
        .then(element.overwrite("v", go.tag()))
        .then("v = m[$1]", key)
        .print(element, "v")
        .then("println(len(m))");

    check(go.source(), outcome -> assertThat(outcome).printed(element.shown(0), map.size()));
  }

  /** What a read can be assigned to: its declaration with a type and a value, and its use. */
  enum Place {
    VARIABLE("var v $1 = $2", "v"),
    SLICE_ELEMENT("s := []$1{$2}", "s[0]"),
    MAP_ELEMENT("n := map[int]$1{0: $2}", "n[0]"),
    FIELD("p := &struct{ f $1 }{$2}", "p.f");

    private final String declaration;
    private final String use;

    Place(String declaration, String use) {
      this.declaration = declaration;
      this.use = use;
    }
  }

  @Property
  @Rule("map.entry.comma-ok")
  void aCommaOkReadSetsBothItsTargets(
      @ForAll("filledMaps") Entries map,
      @ForAll boolean present,
      @ForAll Index index,
      @ForAll Place target,
      @ForAll Script go) {
    GoType element = map.declareWithGaps(go, "m").element();
    int key = present ? map.present(index) : map.absent(index);

    go.then(target.declaration, element, element.literal(key + 2))
        .then("ok := $1\n$2, ok = m[$3]", !present, target.use, map.key().literal(key))
        .print(element, target.use)
        .then("println(ok == true, !ok)");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(map.shownAt(key), Go.line(present, !present)));
  }

  @Property
  @Rule("map.entry.store-replaces")
  void aStoreUnderAPresentKeyReplacesItsElementAndAddsNoEntry(
      @ForAll @Size(min = 1) Entries map,
      @ForAll Index index,
      @ForAll boolean afterDeletes,
      @ForAll boolean storesZero,
      @ForAll Script go) {
    map.declareWithGaps(go, "m");
    int key = map.present(index);
    // A delete may free a slot before the key's own, which a store must not take.
    int deleted = afterDeletes ? key - 1 : 0;
    int value = storesZero ? 0 : key + 2;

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

  @Provide
  Arbitrary<Integer> steps() {
    return Arbitraries.of(1, -1, 7);
  }

  @Property
  @Rule("map.entry.update")
  void anUpdateStartsFromTheElementOrFromZero(
      @ForAll @Size(min = 1) @Of(WIDE_INTEGERS) Entries map,
      @ForAll @OneIn(3) boolean absent,
      @ForAll Index index,
      @ForAll boolean deleted,
      @ForAll("steps") int step,
      @ForAll Script go) {
    map.declare(go, "m");
    int key = absent ? map.absent(index) : map.present(index);
    long start = deleted ? 0 : Long.parseLong(map.shownAt(key));

    go.then(deleted ? "delete(m, $1)" : "", map.key().literal(key))
        .then(
            "m[$1]$2\nprintln(m[$1], len(m))",
            map.key().literal(key),
            step == 1 ? "++" : step == -1 ? "--" : " += " + step);

    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(start + step, map.size() + (absent ? 1 : 0)));
  }

  @Property
  @Rule(value = "map.entry.update", part = 2)
  void appendingToAnElementStartsFromNil(
      @ForAll @Of(KEYS) GoType key, @ForAll @Size(min = 1, max = 3) Row row, @ForAll Script go) {
    go.use(key);
    go.use(row);

    go.then("m := map[$1]$2{$3: make($2, 2)}\ndelete(m, $3)", key, row.sliceType(), key.literal(1));
    row.literals().forEach(value -> go.then("m[$1] = append(m[$1], $2)", key.literal(1), value));
    go.printAll(row.type(), "m[$1]", key.literal(1));

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("map.entry.delete")
  void deleteRemovesJustTheEntryForItsKeyIfThereIsOne(
      @ForAll @Size(min = 1) Entries map,
      @ForAll @OneIn(4) boolean absent,
      @ForAll Cut keys,
      @ForAll boolean justOne,
      @ForAll Script go) {
    map.declareWithGaps(go, "m");
    int first = absent ? map.size() + 1 : map.present(keys.low());
    int last = justOne ? first : keys.high().between(first, map.size() + 2);
    IntPredicate stays = tag -> tag < first || tag > last;

    go.then(map.deleteAll("m", first, last))
        .then("delete(m, $1)\nprintln(len(m))", map.key().literal(first))
        .then(map.printAll("m", 1, map.size()));

    long left = IntStream.rangeClosed(1, map.size()).filter(stays).count();
    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(left, map.lines(1, map.size(), stays))));
  }

  /** Within one bucket, or as many as the buckets can hold. */
  @Provide
  Arbitrary<Integer> steadySizes() {
    return Mixtures.mostly(Arbitraries.of(1, 7, 8, 12, 12), 8, Arbitraries.of(25, 26, 51));
  }

  /**
   * A long turnover leaves overflow buckets and tombstones that force a growth at the same size.
   */
  @Provide
  Arbitrary<Integer> rounds() {
    return Mixtures.mostly(Numbers.between(1, 30), 8, Numbers.between(100, 300));
  }

  @Property
  @Rule("map.entry.turnover")
  void aMapOfSteadySizeSurvivesManyStoresAndDeletes(
      @ForAll @Of(KEYS) GoType key,
      @ForAll GoType element,
      @ForAll("steadySizes") int size,
      @ForAll("rounds") int rounds,
      @ForAll Script go) {
    Entries map = Entries.of(key, element, size + rounds).first(size).declare(go, "m");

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
  void anElementThatWasReadOutlivesLaterChangesToTheMap(
      @ForAll @Size(min = 1) Entries map,
      @ForAll Index source,
      @ForAll Index copy,
      @ForAll boolean deletes,
      @ForAll Script go) {
    map.declareWithGaps(go, "m");
    int key = map.present(source);
    int added = map.absent(copy);
    String read = "m[" + map.key().literal(key) + "]";

    // The store may start a growth that moves the very element it is copying.
    go.let("v", map.element(), read)
        .then("m[$1] = $2", map.key().literal(added), read)
        .then(
            deletes ? "delete(m, $1)" : "m[$1] = $2",
            map.key().literal(key),
            map.element().literal(0))
        .print(map.element(), "v")
        .print(map.element(), "m[$1]", map.key().literal(added));

    check(go.source(), outcome -> assertThat(outcome).printed(map.shownAt(key), map.shownAt(key)));
  }
}
