package org.goconform.properties.rules.buckets;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;
import org.goconform.reference.judge.BucketLaw;

/** When a bucket map doubles, and how its entries move. */
class BucketGrowthProperties extends Conformance {
  /** When a map grows does not depend on its types, so most of these have cheap ones. */
  private static Arbitrary<Entries> ofSizes(Arbitrary<Integer> sizes) {
    return Mixtures.mostly(
        Entries.arbitrary(
            List.of(GoTypes.INT, GoTypes.BYTE, GoTypes.INT64), List.of(GoTypes.INT), sizes),
        4,
        Entries.arbitrary(GoTypes.KEYS, GoTypes.PLAIN, sizes));
  }

  /** Maps with six and a half entries for each bucket. */
  @Provide
  Arbitrary<Entries> fullMaps() {
    return ofSizes(Mixtures.mostly(Arbitraries.of(13, 13, 13, 26), 25, Arbitraries.of(52, 104)));
  }

  /** Maps whose last store began a growth from four or eight buckets. */
  @Provide
  Arbitrary<Entries> growingMaps() {
    return ofSizes(Mixtures.mostly(Arbitraries.just(27), 16, Arbitraries.just(53)));
  }

  /** The buckets of a map that is full, or that was full before its last store. */
  private static int bucketsWhenFull(Entries map) {
    return 2 * map.size() / 13;
  }

  /** A store under an old or new key, or a delete. */
  record Write(boolean stores, Index key) {
    String to(String name, Entries map) {
      return stores
          ? map.store(name, Integer.toString(key.between(1, map.size() + 5)))
          : Go.text("delete($1, $2)", name, map.key().literal(map.present(key)));
    }
  }

  @Provide
  Arbitrary<List<Write>> writes() {
    return Combinators.combine(Arbitraries.of(true, false), Index.arbitrary())
        .as(Write::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(2);
  }

  @Property
  @Rule("map.tophash.mid-growth")
  void bothArraysAreInOrderWhileAMapGrows(
      @ForAll("growingMaps") Entries entries,
      @ForAll("writes") List<Write> writes,
      @ForAll Script go) {
    entries.declareGrown(go, "m");
    go.then("//goconform:buckets m");
    for (Write write : writes) {
      go.then(write.to("m", entries));
      go.then("//goconform:buckets m");
    }
    go.then("println(len(m))");

    check(
        go.source(),
        BucketImages.keep(BucketLaw.EVACUATION_IS_WHOLE, BucketLaw.WAITING_BUCKETS_ARE_EMPTY));
  }

  @Property
  @Rule("map.tophash.load-factor")
  void aMapDoublesWhenItsBucketsHoldSixAndAHalfEntriesEach(
      @ForAll("fullMaps") Entries entries, @ForAll Script go) {
    int buckets = bucketsWhenFull(entries.declareGrown(go, "m"));
    go.then(
        """
        var before, after int
        //goconform:measure before = buckets(m)
        $1
        //goconform:measure after = buckets(m)
        println(before, after)
        """,
        entries.store("m", Integer.toString(entries.size() + 1)));

    check(go.source(), outcome -> assertThat(outcome).printedLine(buckets, 2 * buckets));
  }

  @Property
  @Rule("map.tophash.incremental-growth")
  void eachWriteMovesOneOrTwoOldBuckets(
      @ForAll("growingMaps") Entries entries, @ForAll boolean stores, @ForAll Script go) {
    int old = bucketsWhenFull(entries.declareGrown(go, "m"));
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
        stores ? entries.store("m", "i") : Go.text("delete(m, $1)", entries.key().computed("i")));

    check(go.source(), outcome -> assertThat(outcome).printedOnlyTrue());
  }
}
