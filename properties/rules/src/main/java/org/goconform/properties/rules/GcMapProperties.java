package org.goconform.properties.rules;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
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
          Garbage.STRING,
          GoTypes.POINT,
          GoTypes.BYTES_132);

  private static Entries map(Script go, Dice dice, List<GoType> elements, int atLeast) {
    Garbage.declareCollect(go);
    int size = Math.max(atLeast, Entries.size(dice));
    Entries map = new Entries(go.type(KEYS), go.type(elements), size);
    go.let("m", map.mapType(), "$1{}", map.mapType()).then(map.storeAll("m", 1, size));
    Situations.cover("mid-growth", map.isMidGrowth());
    return map;
  }

  @Property
  @Rule("gc.map.entries")
  void aMapKeepsEveryEntry(@ForAll Script go, @ForAll Dice dice) {
    Entries map = map(go, dice, dice.flip() ? Garbage.REFERENCES : GoTypes.PLAIN, 1);
    int last = map.size() + dice.pick(0, 0, 1, 3);

    go.then("collect()")
        .then(map.storeAll("m", map.size() + 1, last))
        .then(map.printAll("m", 1, last));

    check(go.source(), outcome -> assertThat(outcome).printed(map.lines(1, last, tag -> true)));
  }

  @Property
  @Rule(value = "gc.map.entries", part = 2)
  void aFullMapWithoutPointersKeepsItsOverflowBuckets(@ForAll Script go, @ForAll Dice dice) {
    Garbage.declareCollect(go);
    GoType key = dice.pick(GoTypes.INT, GoTypes.INT, GoTypes.INT16, GoTypes.INT64);
    // With 6.5 entries for each bucket, one bucket in five has overflowed.
    int size = dice.pick(13, 26, 26, 52) - dice.below(2);

    go.let("m", "map[" + key + "]int", "map[$1]int{}", key)
        .then("for i := 0; i < $1; i++ {\nm[$2] = 1\n}", size, key.computed("i"))
        .then("collect()\nsum := 0")
        .then("for i := 0; i < $1; i++ {\nsum += m[$2]\n}", size, key.computed("i"))
        .then("println(sum)");

    check(go.source(), outcome -> assertThat(outcome).printed(size));
  }

  @Property
  @Rule("gc.map.pointer-keys")
  void aPointerKeyIsFoundAfterItsObjectMayHaveMoved(@ForAll Script go, @ForAll Dice dice) {
    Garbage.declareCollect(go);
    int size = dice.oneIn(4) ? dice.between(9, 30) : dice.between(1, 8);
    int form = dice.below(6);
    String type = form < 3 ? "*int" : form == 3 ? "interface{}" : form == 4 ? "[1]*int" : "Key";
    String key = form < 4 ? "p" : form == 4 ? "[1]*int{p}" : "Key{1, p}";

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
  void aKeyKeepsWhatItPointsTo(@ForAll Script go, @ForAll Dice dice) {
    Garbage.declareCollect(go);
    int n = dice.between(1, 99);
    go.use(GoTypes.POINTER);

    go.let("m", "map[*int]bool", "map[*int]bool{$1: true}", GoTypes.POINTER.literal(n))
        .then("collect()\nfor p := range m {\nprintln(*p)\n}");

    check(go.source(), outcome -> assertThat(outcome).printed(n));
  }

  @Property
  @Rule("gc.range.map")
  void aRangeGoesOnAfterACollection(@ForAll Script go, @ForAll Dice dice) {
    Entries map = map(go, dice, List.of(GoTypes.INT, GoTypes.INT, GoTypes.STRING, GoTypes.ITEM), 2);
    String drop = dice.oneIn(4) ? "m = nil\n" : "";

    go.then("step := 0\nfor _, v := range m {")
        .print(map.element(), "v")
        .then("if step++; step == $1 {\n$2collect()\n}\n}", dice.edgy(1, map.size() - 1), drop);

    List<String> elements =
        IntStream.rangeClosed(1, map.size()).mapToObj(map::shownAt).sorted().toList();
    check(
        go.source(),
        outcome ->
            Assertions.assertThat(outcome.lines().stream().sorted().toList()).isEqualTo(elements));
  }
}
