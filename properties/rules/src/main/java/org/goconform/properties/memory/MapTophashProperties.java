package org.goconform.properties.memory;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Law;
import org.goconform.properties.kit.Rule;
import org.goconform.reference.judge.BucketLaw;
import org.goconform.spec.targets.MapImage;

/** What a bucket map looks like in the target's own memory. */
class MapTophashProperties extends Conformance {
  /** Key types, each with a value in which one part varies with {@code i}. */
  private static final List<List<String>> VARYING_KEYS =
      List.of(
          List.of("int8", "int8(i)"),
          List.of("uint16", "uint16(i) << 8"),
          List.of("int", "i << 24"),
          List.of("int64", "int64(i)"),
          List.of("int64", "int64(i) << 40"),
          List.of("[4]int32", "[4]int32{3: int32(i)}"),
          List.of("float32", "float32(i)"),
          List.of("float64", "float64(i)"),
          List.of("complex64", "complex(float32(i), 1)"),
          List.of("complex64", "complex(1, float32(i))"),
          List.of("complex128", "complex(float64(i), 1)"),
          List.of("complex128", "complex(1, float64(i))"),
          List.of("string", "\"a long shared beginning \" + string(rune(i))"),
          List.of("interface{}", "i"));

  @Property
  @Rule("map.tophash.matches-hash")
  void everyLiveSlotCarriesTheTopByteOfItsKeysHash(@ForAll Script go) {
    Entries.of(go, 1).declare(go, "m");
    go.then("//goconform:buckets m\nprintln(len(m))");

    check(go.source(), holds(BucketLaw.TOPHASH_MATCHES_HASH));
  }

  @Property
  @Rule("map.tophash.bucket-matches-hash")
  void everyEntryIsInTheBucketThatItsHashSelects(@ForAll Script go) {
    Entries.of(go, 9).declare(go, "m");
    go.then("//goconform:buckets m\nprintln(len(m))");

    check(go.source(), holds(BucketLaw.BUCKET_MATCHES_HASH));
  }

  @Property
  @Rule("map.tophash.mid-growth")
  void bothArraysAreInOrderWhileAMapGrows(@ForAll Script go, @ForAll Dice dice) {
    int size = dice.oneIn(16) ? 53 : 27;
    Entries entries = filled(go, dice, size);
    go.then("//goconform:buckets m");
    for (int writes = dice.between(1, 2); writes > 0; writes--) {
      go.then(
          dice.flip()
              ? entries.store("m", "" + dice.between(1, size + 5))
              : Go.text("delete(m, $1)", entries.key().literal(entries.present(dice))));
      go.then("//goconform:buckets m");
    }
    go.then("println(len(m))");

    check(go.source(), holds(BucketLaw.EVACUATION_IS_WHOLE, BucketLaw.WAITING_BUCKETS_ARE_EMPTY));
  }

  @Property
  @Rule("map.tophash.after-deletes")
  void aDeletedEntryLeavesNoLiveSlot(@ForAll Script go, @ForAll Dice dice) {
    Entries entries = Entries.of(go, 2).declare(go, "m");
    int first = entries.present(dice);
    int last = dice.edgy(first, entries.size());
    Situations.cover("in mid-growth", entries.isMidGrowth());
    go.then(entries.deleteAll("m", first, last)).then("//goconform:buckets m\nprintln(len(m))");

    check(
        go.source(),
        outcome -> {
          assertThat(outcome).printed(entries.size() - (last - first + 1));
          Assertions.assertThat(BucketLaw.entries(outcome.transcript().maps().get(0)))
              .isEqualTo(outcome.numbers(0)[0]);
        });
  }

  @Property
  @Rule("map.tophash.empty-markers")
  void noEntryLiesBehindTheEndMarker(@ForAll Script go, @ForAll Dice dice) {
    int size = dice.between(3, 11);
    colliding(go, size, 1);
    for (int i :
        dice.shuffled(IntStream.range(0, size).boxed().toList())
            .subList(0, dice.between(1, size - 1))) {
      go.then("delete(m, keys[$1])\n//goconform:buckets m", i);
    }
    go.then("for i, k := range keys {\nprintln(m[k] == i+1)\n}");

    check(go.source(), holds(BucketLaw.EMPTY_MARKERS_HIDE_NOTHING));
  }

  @Property
  @Rule("map.tophash.overflow-chains")
  void keysThatSelectOneBucketSpillIntoAChain(@ForAll Script go, @ForAll Dice dice) {
    int size = dice.oneIn(6) ? dice.between(17, 26) : dice.between(9, 13);
    colliding(go, size, size > 13 ? 3 : 1);
    go.then(
        """
        var chained int
        //goconform:measure chained = overflows(m)
        //goconform:buckets m
        found := 0
        for i, k := range keys {
          if m[k] == i+1 {
            found++
          }
        }
        println(chained >= $1, found)
        """,
        (size - 1) / MapImage.BUCKET_SLOTS);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, size));
  }

  @Property
  @Rule("map.tophash.collision")
  void keysWithOneTophashStayApart(@ForAll Script go, @ForAll Dice dice) {
    GoType key = manyKeys(go);
    go.then(
        """
        m := map[$1]int{}
        var seen [256]int
        var h uint32
        i := $3
        for ; i < $3+300; i++ {
          k := $2
          _ = k
          //goconform:measure h = hash(m, k)
          if seen[h>>24] != 0 {
            break
          }
          seen[h>>24] = i
        }
        a := $2
        i = seen[h>>24]
        b := $2
        m[a] = 1
        println(m[b])
        m[b] = 2
        //goconform:buckets m
        delete(m, a)
        println(m[a], m[b])
        """,
        key,
        key.computed("i"),
        dice.between(1, 200));

    check(go.source(), outcome -> assertThat(outcome).printed(0, "0 2"));
  }

  @Property
  @Rule("map.tophash.avoids-markers")
  void aTopByteBelowFiveIsNotTakenForAMarker(@ForAll Script go, @ForAll Dice dice) {
    GoType key = manyKeys(go);
    go.then(
        """
        m := map[$1]int{}
        var k $1
        h := uint32(1 << 31)
        for i := $3; i < $3+200 && h>>24 > 5; i++ {
          k = $2
          //goconform:measure h = hash(m, k)
        }
        m[k] = 7
        //goconform:buckets m
        println(m[k], len(m))
        """,
        key,
        key.computed("i"),
        dice.between(1, 500));

    check(go.source(), outcome -> assertThat(outcome).printedLine(7, 1));
  }

  @Property
  @Rule("map.tophash.load-factor")
  void aMapDoublesWhenItsBucketsHoldSixAndAHalfEntriesEach(@ForAll Script go, @ForAll Dice dice) {
    int logBuckets = dice.oneIn(25) ? dice.between(3, 4) : dice.pick(1, 1, 1, 2);
    int full = (13 << logBuckets) / 2;
    Entries entries = filled(go, dice, full);
    go.then(
        """
        var before, after int
        //goconform:measure before = buckets(m)
        $1
        //goconform:measure after = buckets(m)
        println(before, after)
        """,
        entries.store("m", "" + (full + 1)));

    check(
        go.source(), outcome -> assertThat(outcome).printedLine(1 << logBuckets, 2 << logBuckets));
  }

  @Property
  @Rule("map.tophash.incremental-growth")
  void eachWriteMovesOneOrTwoOldBuckets(@ForAll Script go, @ForAll Dice dice) {
    int old = dice.oneIn(16) ? 8 : 4;
    Entries entries = filled(go, dice, 13 * old / 2 + 1);
    go.then(
        """
        before, after := $1, 0
        for i := 1; before > 0 && i <= $1; i++ {
          //goconform:measure after = oldbuckets(m)
          println(before-after == 1 || before-after == 2)
          before = after
          $2
        }
        """,
        old,
        dice.flip()
            ? entries.store("m", "i")
            : Go.text("delete(m, $1)", entries.key().computed("i")));

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }

  @Property
  @Rule("map.tophash.seed-per-map")
  void mapsHaveDifferentSeeds(@ForAll Script go) {
    // Four 32-bit seeds are all equal once in 2^96 tries, and four of only 16 bits once in 2^48.
    Entries entries = Entries.of(go, 1, GoTypes.PLAIN);
    go.then(
        """
        var seeds [4]uint32
        for i := range seeds {
          m := $1{}
          $2
          var seed uint32
          //goconform:measure seed = seed(m)
          seeds[i] = seed
        }
        println(seeds[0] != seeds[1] || seeds[1] != seeds[2] || seeds[2] != seeds[3])
        """,
        entries.mapType(),
        entries.store("m", "1"));

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("map.tophash.equal-keys-hash-alike")
  void equalKeysHaveOneHash(@ForAll Script go, @ForAll Dice dice) {
    GoType key = go.type(GoTypes.KEYS);
    int tag = dice.between(1, 100);
    go.let("a", key, tag).let("b", key, "$1", key.computed(go.variable("int", tag)));
    go.then(
        """
        m := map[$1]bool{a: true}
        var first, second uint32
        //goconform:measure first = hash(m, a)
        //goconform:measure second = hash(m, b)
        println(m[b], first == second)
        """,
        key);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, true));
  }

  @Property
  @Rule("map.tophash.whole-key")
  void keysThatDifferInOnePartDoNotAllShareAHash(@ForAll Script go, @ForAll Dice dice) {
    // Eight 32-bit hashes are all equal once in 2^224 tries, and eight of 8 bits once in 2^56.
    List<String> key = dice.pick(VARYING_KEYS);
    String type = key.get(0);
    String value = key.get(1);
    if (dice.oneIn(3)) {
      type = "[3]" + type;
      value = Go.text("$1{$2: $3}", type, dice.below(3), value);
    } else if (dice.oneIn(3)) {
      type = "struct { tag byte; part " + type + " }";
      value = Go.text("$1{part: $2}", type, value);
    }
    go.then(
        """
      m := map[$1]int{}
      var first, h uint32
      differs := false
      for i := $3; i < $3+8; i++ {
        var k $1 = $2
        m[k] = i
        //goconform:measure h = hash(m, k)
        if i == $3 {
          first = h
        }
        differs = differs || h != first
      }
      println(differs)
      """,
        dice.flip() ? "interface{}" : type,
        value,
        dice.between(1, 100));
    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("map.tophash.documented-hash")
  void aStringIsHashedWordByWordAndThenWithItsLength(@ForAll Script go, @ForAll Dice dice) {
    Text.binary(dice, dice.between(1, 13)).declare(go, "s");
    go.declare(
        """
        func mix(a, b uint32) uint32 {
          product := uint64(a) * uint64(b)
          return uint32(product) ^ uint32(product>>32)
        }
        """);
    go.then(
        """
        m := map[string]bool{s: true}
        var h, got uint32
        //goconform:measure h = seed(m)
        //goconform:measure got = hash(m, s)
        var word uint32
        for i := 0; i < len(s); i++ {
          word |= uint32(s[i]) << uint(i%4*8)
          if i%4 == 3 {
            h, word = mix(h^word, 0x9E3779B9), 0
          } else if i == len(s)-1 {
            h = mix(h^word, 0x85EBCA6B)
          }
        }
        println(len(m), got == mix(h, uint32(len(s))))
        """);

    check(go.source(), outcome -> assertThat(outcome).printedLine(1, true));
  }

  /**
   * Declares a map m that has grown to a size entry by entry. When it grows does not depend on its
   * types.
   */
  private static Entries filled(Script go, Dice dice, int size) {
    Entries entries =
        dice.oneIn(4)
            ? Entries.of(go, size, GoTypes.PLAIN)
            : new Entries(
                go.type(List.of(GoTypes.INT, GoTypes.BYTE, GoTypes.INT64)), GoTypes.INT, size);
    go.let("m", entries.mapType(), "$1{}", entries.mapType()).then(entries.storeAll("m", 1, size));
    return entries;
  }

  /** A key type with enough values to search for a hash. */
  private static GoType manyKeys(Script go) {
    return go.type(
        List.of(
            GoTypes.INT,
            GoTypes.INT16,
            GoTypes.INT64,
            GoTypes.FLOAT64,
            GoTypes.STRING,
            GoTypes.POINT,
            GoTypes.ITEM));
  }

  /**
   * Declares a map m, and {@code keys} whose hashes have none of the mask's bits, with elements
   * from 1.
   */
  private static void colliding(Script go, int size, int mask) {
    GoType key = manyKeys(go);
    go.then(
        """
        m := make(map[$1]int, $3)
        var keys [$3]$1
        for i, n := 1, 0; n < len(keys) && i < 800; i++ {
          k := $2
          var h uint32
          //goconform:measure h = hash(m, k)
          if h&$4 == 0 {
            keys[n] = k
            n++
            m[k] = n
          }
        }
        """,
        key,
        key.computed("i"),
        size,
        mask);
  }

  private static Law holds(BucketLaw... laws) {
    return outcome ->
        Assertions.assertThat(outcome.transcript().maps())
            .isNotEmpty()
            .allSatisfy(
                image -> {
                  for (BucketLaw law : laws) {
                    Assertions.assertThat(law.breach(image)).isEmpty();
                  }
                });
  }
}
