package org.goconform.properties.rules.swiss;

import static org.goconform.properties.rules.swiss.Dumps.soundAndPrinted;
import static org.goconform.spec.targets.SwissImage.GROUP_LOAD;
import static org.goconform.spec.targets.SwissImage.GROUP_SLOTS;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.rules.swiss.Subject.Tags;

/** Which slot an entry lies in, what its control byte is, and what a deletion leaves. */
@PropertyDefaults(tries = 100)
class SwissSlotProperties extends Conformance {
  @Provide
  Arbitrary<GoType> keys() {
    return Subject.keys();
  }

  @Property
  @Rule("map.swiss.control-byte")
  void everyFullSlotCarriesTheLowSevenBitsOfItsKeysHash(
      @ForAll @Size(min = 1) Entries map, @ForAll Script go) {
    map.declareWithGaps(go, "m");
    go.then("//goconform:buckets m\nprintln(len(m))");

    check(go.source(), soundAndPrinted(map.size()));
  }

  @Property
  @Rule("map.swiss.collision")
  void keysWithOneControlByteStayApart(
      @ForAll("keys") GoType key, @ForAll boolean small, @ForAll Script go) {
    Subject m = Subject.of(go, key, 2 * Subject.CANDIDATES, GoTypes.INT).make(small ? 0 : 9);
    // Eight bits are the control byte and the first of two groups. Any two keys will do.
    go.then("var seen [256]int\na, b := 0, 0");
    m.search(257, "if a, b = seen[h%256], i; a != 0 {\nbreak\n}\nseen[h%256] = i");

    go.then(
        """
        m[key(a)] = 1
        delete(m, key(b))
        println(m[key(a)], m[key(b)])
        m[key(b)] = 2
        //goconform:buckets m
        delete(m, key(a))
        println(m[key(a)], m[key(b)])
        """);

    check(go.source(), soundAndPrinted("1 0", "0 2"));
  }

  @Property
  @Rule("map.swiss.probe-sequence")
  void keysThatStartAtOneGroupSpillAlongItsSequence(
      @ForAll("keys") GoType key,
      @ForAll @IntRange(min = 1, max = 3) int spills,
      @ForAll Index home,
      @ForAll @IntRange(min = 1, max = 4) int last,
      @ForAll Script go) {
    int groups = 1 << spills;
    int count = spills * GROUP_SLOTS + last;

    Subject.withGroups(go, key, groups)
        .crowd(count, home.below(groups), groups)
        .store(Tags.in("tags"))
        .dump()
        .find(Tags.in("tags"));

    check(go.source(), soundAndPrinted("found " + count));
  }

  @Property
  @Rule("map.swiss.tombstones")
  void aDeletionLeavesATombstoneJustInAFullGroup(
      @ForAll("keys") GoType key,
      @ForAll @IntRange(min = 6, max = 12) int count,
      @ForAll Index home,
      @ForAll Cut deleted,
      @ForAll Script go) {
    int low = deleted.low().below(count);
    // One entry stays, since a map that becomes empty changes its seed.
    int high = deleted.high().between(low + 1, low == 0 ? count - 1 : count);
    int tombstones = count < GROUP_SLOTS ? 0 : Math.max(0, Math.min(high, GROUP_SLOTS) - low);
    Situations.cover("from a full group", tombstones > 0);
    Situations.cover("from a group with room", tombstones < high - low);

    Subject.withGroups(go, key, 2)
        .crowd(count, home.below(2), 2)
        .store(Tags.in("tags"))
        .delete(Tags.in("tags[$1:$2]", low, high))
        .dump()
        .show("tombstones")
        .find(Tags.in("tags"));

    check(
        go.source(), soundAndPrinted("tombstones " + tombstones, "found " + (count - high + low)));
  }

  @Property
  @Rule("map.swiss.tombstone-reuse")
  void aNewKeyTakesATombstoneAndAnOldOneDoesNot(
      @ForAll("keys") GoType key,
      @ForAll @IntRange(min = 9, max = 2 * GROUP_LOAD) int count,
      @ForAll @IntRange(min = 0, max = GROUP_SLOTS - 1) int deleted,
      @ForAll Index home,
      @ForAll Script go) {
    Subject m = Subject.withGroups(go, key, 2).crowd(count + 1, home.below(2), 2);
    m.store(Tags.in("tags[1:]")).delete(Tags.in("tags[$1:$2]", deleted + 1, deleted + 2));

    m.store(Tags.in("tags[$1:]", GROUP_SLOTS + 1)).show("tombstones").dump();
    m.store(Tags.in("tags[:1]")).show("tombstones", "groups").dump().find(Tags.in("tags"));

    check(go.source(), soundAndPrinted("tombstones 1", "tombstones 0 groups 2", "found " + count));
  }

  @Provide
  Arbitrary<GoType> integersAndStrings() {
    return Arbitraries.of(GoTypes.INT64, GoTypes.INT32, GoTypes.STRING);
  }

  @Property
  @Rule("map.swiss.clear-when-empty")
  void clearFreesTheTombstonesOfAMapWithoutEntries(
      @ForAll("keys") GoType key,
      @ForAll @IntRange(min = GROUP_SLOTS, max = 12) int count,
      @ForAll Index home,
      @ForAll Script go) {
    Subject m = Subject.withGroups(go, key, 2).crowd(count, home.below(2), 2);
    m.store(Tags.in("tags")).delete(Tags.in("tags"));

    go.then("clear(m)");
    m.show("tombstones").dump();

    check(go.source(), soundAndPrinted("tombstones 0"));
  }

  @Property
  @Rule("map.swiss.pruning")
  void aTableWithoutRoomFreesTheTombstonesThatNoSearchPasses(
      @ForAll("integersAndStrings") GoType key,
      @ForAll boolean spills,
      @ForAll @IntRange(min = 1, max = 7) int inFirst,
      @ForAll @IntRange(min = 1, max = 7) int inThird,
      @ForAll Script go) {
    Subject m = Subject.of(go, key, 4 * Subject.CANDIDATES, GoTypes.INT).make(4 * GROUP_LOAD);
    go.then("var at [4][]int");
    m.search(4 * Subject.CANDIDATES, "at[h>>7%4] = append(at[h>>7%4], i)");
    // The first and third groups are full, and the other two have six entries each.
    int passing = spills ? 1 : 0;
    go.then("var tags []int\nfor g, n := range []int{$1, $2, 8, 6} {", 8 + passing, 6 - passing);
    go.then("tags = append(tags, at[g][:n]...)\n}");
    m.store(Tags.in("tags"));
    m.delete(Tags.in("at[0][:$1]", inFirst)).delete(Tags.in("at[2][:$1]", inThird));

    m.store(Tags.in("at[3][6:7]")).dump().show("groups", "tombstones").find(Tags.in("tags"));

    int kept = spills ? inFirst : 0;
    boolean prunes = 10 * (inFirst + inThird - kept) >= 4 * GROUP_SLOTS;
    Situations.cover("some are kept", prunes && spills);
    Situations.cover("too few to be worth it", !prunes);
    check(
        go.source(),
        soundAndPrinted(
            prunes ? "groups 4 tombstones " + kept : "groups 8 tombstones 0",
            "found " + (4 * GROUP_LOAD - inFirst - inThird)));
  }

  /** Sizes at which a table is nearly as full as may be, so that deletions leave tombstones. */
  @Provide
  Arbitrary<Integer> crowded() {
    return Combinators.combine(Arbitraries.of(2, 4, 8), Numbers.between(0, 3))
        .as((groups, spare) -> GROUP_LOAD * groups - spare * groups / 2);
  }

  @Property
  @Rule("map.swiss.counts")
  void aTablesCountsStayTrueAsEntriesComeAndGo(
      @ForAll("keys") GoType key, @ForAll("crowded") int size, @ForAll Script go) {
    int tags = 2 * size + 1;
    Subject m = Subject.of(go, key, tags).make().store(Tags.from(1, size));

    go.then(
        """
        for i := 0; i < 3*$2; i++ {
          delete(m, key(i%$2+1))
          m[key((i+$1)%$2+1)] = elem((i+$1)%$2 + 1)
          if i%$1 == $1-1 {
            //goconform:buckets m
          }
        }
        """,
        size, tags);
    m.find(Tags.from(1, tags));

    check(go.source(), soundAndPrinted("found " + size));
  }

  /** The hint, and whether the map escapes, decide which code seeds it. */
  @Provide
  Arbitrary<Integer> hints() {
    return Arbitraries.of(0, 8, 9);
  }

  @Property
  @Rule("map.swiss.seed-per-map")
  void mapsHaveDifferentSeeds(
      @ForAll("keys") GoType key,
      @ForAll("hints") int hint,
      @ForAll boolean escapes,
      @ForAll Script go) {
    Subject m = Subject.of(go, key, 1);
    if (escapes) {
      go.declare("var m $1", m.type());
    }
    go.then("var seeds [4]uint32\nfor round := range seeds {");
    go.then("m $1 make($2, $3)", escapes ? "=" : ":=", m.type(), go.operand(hint));
    checkSeedsDiffer(go, m.store(Tags.from(1, 1)));
  }

  @Property
  @Rule("map.swiss.seed-is-renewed")
  void aMapThatBecomesEmptyGetsANewSeed(
      @ForAll("keys") GoType key,
      @ForAll @IntRange(min = 1, max = 16) int size,
      @ForAll boolean clears,
      @ForAll Script go) {
    Subject m = Subject.of(go, key, size).make();
    go.then("var seeds [4]uint32\nfor round := range seeds {");
    m.store(Tags.from(1, size));
    if (clears) {
      go.then("clear(m)");
    } else {
      m.delete(Tags.from(1, size));
    }
    checkSeedsDiffer(go, m);
  }

  /** Ends the loop over four seeds. Those of 32 bits are all equal once in 2^96 tries. */
  private void checkSeedsDiffer(Script go, Subject m) {
    go.then("seeds[round] = uint32($1)\n}", m.measure("seed"));
    go.then("println(seeds[0] != seeds[1] || seeds[1] != seeds[2] || seeds[2] != seeds[3])");

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }
}
