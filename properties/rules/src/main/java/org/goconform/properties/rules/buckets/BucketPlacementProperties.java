package org.goconform.properties.rules.buckets;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.assertj.core.api.Assertions;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.KeySearch;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Permutation;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.reference.judge.BucketLaw;
import org.goconform.spec.targets.MapImage;

/** Which bucket and slot an entry lies in, and what its tophash byte is. */
class BucketPlacementProperties extends Conformance {
  @Property
  @Rule("map.tophash.matches-hash")
  void everyLiveSlotCarriesTheTopByteOfItsKeysHash(
      @ForAll @Size(min = 1) Entries map, @ForAll Script go) {
    map.declare(go, "m");
    go.then("//goconform:buckets m\nprintln(len(m))");

    check(go.source(), BucketImages.keep(BucketLaw.TOPHASH_MATCHES_HASH));
  }

  @Property
  @Rule("map.tophash.bucket-matches-hash")
  void everyEntryIsInTheBucketThatItsHashSelects(
      @ForAll @Size(min = 9) Entries map, @ForAll Script go) {
    map.declare(go, "m");
    go.then("//goconform:buckets m\nprintln(len(m))");

    check(go.source(), BucketImages.keep(BucketLaw.BUCKET_MATCHES_HASH));
  }

  @Property
  @Rule("map.tophash.after-deletes")
  void aDeletedEntryLeavesNoLiveSlot(
      @ForAll @Size(min = 2) Entries entries, @ForAll Cut deleted, @ForAll Script go) {
    entries.declare(go, "m");
    int first = entries.present(deleted.low());
    int last = deleted.high().between(first, entries.size());
    Situations.cover("in mid-growth", entries.isMidGrowth());
    go.then(entries.deleteAll("m", first, last)).then("//goconform:buckets m\nprintln(len(m))");

    check(
        go.source(),
        outcome -> {
          assertThat(outcome).printed(entries.size() - (last - first + 1));
          Assertions.assertThat(BucketLaw.entries((MapImage) outcome.transcript().maps().get(0)))
              .isEqualTo(outcome.numbers(0)[0]);
        });
  }

  @Property
  @Rule("map.tophash.empty-markers")
  void noEntryLiesBehindTheEndMarker(
      @ForAll KeySearch keys,
      @ForAll @Size(min = 3, max = 11) Permutation deleteOrder,
      @ForAll Index deletes,
      @ForAll Script go) {
    List<Integer> order = deleteOrder.indices();
    storeInOneBucket(go, keys, order.size());

    for (int i : order.subList(0, deletes.between(1, order.size() - 1))) {
      go.then("delete(m, keys[$1])\n//goconform:buckets m", i);
    }
    go.then("for i, k := range keys {\nprintln(m[k] == i+1)\n}");

    check(go.source(), BucketImages.keep(BucketLaw.EMPTY_MARKERS_HIDE_NOTHING));
  }

  /** Enough for one overflow bucket, and now and then for two or three. */
  @Provide
  Arbitrary<Integer> chainLengths() {
    return Mixtures.mostly(Numbers.between(9, 13), 6, Numbers.between(17, 26));
  }

  @Property
  @Rule("map.tophash.overflow-chains")
  void keysThatSelectOneBucketSpillIntoAChain(
      @ForAll KeySearch keys, @ForAll("chainLengths") int size, @ForAll Script go) {
    storeInOneBucket(go, keys, size);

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
  void keysWithOneTophashStayApart(@ForAll KeySearch keys, @ForAll Script go) {
    go.then("m := map[$1]int{}", keys.type());
    keys.findWithOneTopByte(go, "keys", "m");

    go.then(
        """
        a, b := keys[0], keys[1]
        m[a] = 1
        println(m[b])
        m[b] = 2
        //goconform:buckets m
        delete(m, a)
        println(m[a], m[b])
        """);

    check(go.source(), outcome -> assertThat(outcome).printed(0, "0 2"));
  }

  @Property
  @Rule("map.tophash.avoids-markers")
  void aTopByteBelowFiveIsNotTakenForAMarker(@ForAll KeySearch keys, @ForAll Script go) {
    go.then("m := map[$1]int{}", keys.type());
    keys.findWithTopByteUpTo(go, "keys", "m", MapImage.MIN_TOPHASH);

    go.then("m[keys[0]] = 7\n//goconform:buckets m\nprintln(m[keys[0]], len(m))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(7, 1));
  }

  /**
   * Declares a map m and up to 26 {@code keys} that select its first bucket, with elements from 1.
   * The hint keeps the map from growing.
   */
  private static void storeInOneBucket(Script go, KeySearch keys, int size) {
    go.then("m := make(map[$1]int, $2)", keys.type(), size);
    keys.findInOneBucket(go, "keys", size, "m", size > 13 ? 4 : 2);
    go.then("for i, k := range keys {\nm[k] = i + 1\n}");
  }
}
