package org.goconform.properties.rules.collector;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.Assertions;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.HeapTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.KeyForm;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class GcMapProperties extends Conformance {
  /** Keys that no collector has a reason to hash anew. */
  private static final List<GoType> KEYS =
      List.of(
          GoTypes.INT,
          GoTypes.INT,
          GoTypes.INT,
          GoTypes.INT64,
          GoTypes.FLOAT64,
          HeapTypes.STRING,
          GoTypes.POINT,
          GoTypes.BYTES_132);

  private static void declare(Script go, Entries map, Garbage garbage) {
    garbage.declareCollect(go);
    map.declareGrown(go, "m");
    Situations.cover("mid-growth", map.isMidGrowth());
  }

  /** Half of them have elements that point to the heap. */
  @Provide
  Arbitrary<Entries> maps() {
    return Mixtures.mostly(
        Entries.arbitrary(KEYS, Family.REFERENCES.types(), Entries.sizes(1)),
        2,
        Entries.arbitrary(KEYS, GoTypes.PLAIN, Entries.sizes(1)));
  }

  @Provide
  Arbitrary<Integer> laterStores() {
    return Arbitraries.of(0, 0, 1, 3);
  }

  @Property
  @Rule("gc.map.entries")
  void aMapKeepsEveryEntry(
      @ForAll("maps") Entries map,
      @ForAll Garbage garbage,
      @ForAll("laterStores") int added,
      @ForAll Script go) {
    declare(go, map, garbage);
    int last = map.size() + added;

    go.then("collect()")
        .then(map.storeAll("m", map.size() + 1, last))
        .then(map.printAll("m", 1, last));

    check(go.source(), outcome -> assertThat(outcome).printed(map.lines(1, last, tag -> true)));
  }

  /** With 6.5 entries for each bucket, one bucket in five has overflowed. */
  @Provide
  Arbitrary<Entries> fullMaps() {
    return Entries.arbitrary(
        List.of(GoTypes.INT, GoTypes.INT, GoTypes.INT16, GoTypes.INT64),
        List.of(GoTypes.INT),
        Arbitraries.of(12, 13, 25, 25, 26, 26, 51, 52));
  }

  @Property
  @Rule(value = "gc.map.entries", part = 2)
  void aFullMapWithoutPointersKeepsItsOverflowBuckets(
      @ForAll("fullMaps") Entries map, @ForAll Garbage garbage, @ForAll Script go) {
    garbage.declareCollect(go);
    GoType key = map.key();
    int size = map.size();

    go.let("m", "map[" + key + "]int", "map[$1]int{}", key)
        .then("for i := 0; i < $1; i++ {\nm[$2] = 1\n}", size, key.computed("i"))
        .then("collect()\nsum := 0")
        .then("for i := 0; i < $1; i++ {\nsum += m[$2]\n}", size, key.computed("i"))
        .then("println(sum)");

    check(go.source(), outcome -> assertThat(outcome).printed(size));
  }

  @Provide
  Arbitrary<KeyForm> pointerKeys() {
    return Arbitraries.frequency(
        Tuple.of(3, new KeyForm("*int", "$1")),
        Tuple.of(1, new KeyForm("interface{}", "$1")),
        Tuple.of(1, new KeyForm("[1]*int", "[1]*int{$1}")),
        Tuple.of(1, new KeyForm("Key", "Key{1, $1}")));
  }

  @Provide
  Arbitrary<Integer> keyCounts() {
    return Mixtures.mostly(Numbers.between(1, 8), 4, Numbers.between(9, 30));
  }

  @Property
  @Rule("gc.map.pointer-keys")
  void aPointerKeyIsFoundAfterItsObjectMayHaveMoved(
      @ForAll("pointerKeys") KeyForm form,
      @ForAll("keyCounts") int size,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    garbage.declareCollect(go);
    String type = form.type();
    String key = form.with("p");

    go.declare("type Key struct {\nn int\np *int\n}")
        .let("keys", "[]*int", "make([]*int, $1)", size)
        .let("m", "map[" + type + "]int", "map[$1]int{}", type)
        .then("for i := range keys {\np := new(int)\n*p = i\nkeys[i] = p\nm[$1] = 1\n}", key)
        .then("collect()\nfound := 0\nfor _, p := range keys {\nfound += m[$1]\n}", key)
        .then("println(found)");

    check(go.source(), outcome -> assertThat(outcome).printed(size));
  }

  @Property
  @Rule(value = "gc.map.pointer-keys", part = 2)
  void aKeyKeepsWhatItPointsTo(
      @ForAll @IntRange(min = 1, max = 99) int n, @ForAll Garbage garbage, @ForAll Script go) {
    garbage.declareCollect(go);

    go.use(GoTypes.POINTER);

    go.let("m", "map[*int]bool", "map[*int]bool{$1: true}", GoTypes.POINTER.literal(n))
        .then("collect()\nfor p := range m {\nprintln(*p)\n}");

    check(go.source(), outcome -> assertThat(outcome).printed(n));
  }

  @Provide
  Arbitrary<Entries> walkedMaps() {
    return Entries.arbitrary(
        KEYS, List.of(GoTypes.INT, GoTypes.INT, GoTypes.STRING, GoTypes.ITEM), Entries.sizes(2));
  }

  @Property
  @Rule("gc.range.map")
  void aRangeGoesOnAfterACollection(
      @ForAll("walkedMaps") Entries map,
      @ForAll Index when,
      @ForAll @OneIn(4) boolean dropped,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    declare(go, map, garbage);
    String drop = dropped ? "m = nil\n" : "";

    go.then("step := 0\nfor _, v := range m {")
        .print(map.element(), "v")
        .then("if step++; step == $1 {\n$2collect()\n}\n}", when.between(1, map.size() - 1), drop);

    List<String> elements =
        IntStream.rangeClosed(1, map.size()).mapToObj(map::shownAt).sorted().toList();
    check(
        go.source(),
        outcome ->
            Assertions.assertThat(outcome.lines().stream().sorted().toList()).isEqualTo(elements));
  }
}
