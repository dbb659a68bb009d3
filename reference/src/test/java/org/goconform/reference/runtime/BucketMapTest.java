package org.goconform.reference.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.values.Values;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.MapImage.Chain;
import org.goconform.spec.targets.MapImage.Slot;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;
import org.junit.jupiter.api.Test;

/** A map whose hash is its key, so that a test can place entries. */
class BucketMapTest {
  private static final int HEADER = 28;
  private static final int BUCKET = 76;

  private final Heap heap = new Heap();

  @Test
  void aDeletionAtTheEndOfAChainMarksTheRestAsEmpty() {
    BucketMap map = map(15, IntStream.range(0, 4));

    map.delete(Values.of(1));
    map.delete(Values.of(3));
    assertThat(tophashes(map.image().buckets().get(0))).containsExactly(5, 1, 5, 0, 0, 0, 0, 0);

    map.delete(Values.of(2));
    assertThat(tophashes(map.image().buckets().get(0))).containsExactly(5, 0, 0, 0, 0, 0, 0, 0);
  }

  @Test
  void theImageHasTheHashOfEachLiveKey() {
    assertThat(map(15, IntStream.of(0x7000_0003)).image().buckets().get(0).slots())
        .startsWith(new Slot(0x70, 0x7000_0003, true), new Slot(0, 0, true));
  }

  @Test
  void aMapAtItsLargestOnlyChains() {
    BucketMap map = map(1, IntStream.range(0, 40));

    assertThat(map.image().buckets())
        .extracting(chain -> chain.slots().size())
        .containsExactly(24, 24);
    assertThat(map.bytes()).isEqualTo(HEADER + 6 * BUCKET);
    assertThat(heap.allocatedBytes()).isEqualTo(HEADER + 7 * BUCKET);
  }

  @Test
  void aLoopThatEndsEarlyAfterAGrowthStops() {
    BucketMap map = map(15, IntStream.range(0, 8));
    List<Value> seen = new ArrayList<>();

    map.range(
        (key, value) -> {
          map.put(Values.of(100), value);
          seen.add(key);
          return seen.size() < 2;
        });

    assertThat(seen).hasSize(2);
  }

  @Test
  void aLoopStartsAtAnyBucketAndSlot() {
    BucketMap map = map(15, IntStream.range(0, 13));
    Set<Value> firsts = new HashSet<>();

    for (int loop = 0; loop < 500; loop++) {
      map.range(
          (key, value) -> {
            firsts.add(key);
            return false;
          });
    }

    assertThat(firsts).hasSize(13);
  }

  @Test
  void aLoopOverAMapThatIsBeingPackedYieldsEveryEntry() {
    // Every chain gets an overflow bucket, and is then emptied but for one entry.
    BucketMap map = map(15, IntStream.range(0, 40));
    IntStream.range(8, 40).forEach(n -> map.delete(Values.of(n)));
    for (int chain = 0; chain < 8; chain++) {
      int low = chain;
      IntStream.range(1, 9).forEach(n -> map.put(Values.of(8L * n + low), Values.of(0)));
      IntStream.range(1, low < 7 ? 9 : 1).forEach(n -> map.delete(Values.of(8L * n + low)));
    }
    map.put(Values.of(800), Values.of(0));
    assertThat(map.image().oldBuckets()).hasSameSizeAs(map.image().buckets());
    List<Value> seen = new ArrayList<>();

    map.range((key, value) -> seen.add(key));

    assertThat(seen).hasSize(17).doesNotHaveDuplicates();
  }

  @Test
  void bothArraysCountWhileAMapGrows() {
    assertThat(map(15, IntStream.range(0, 27)).bytes()).isEqualTo(HEADER + 12 * BUCKET);
  }

  @Test
  void chainsThatDeletionsLeftEmptyAreDroppedWithoutGrowing() {
    BucketMap map = map(15, IntStream.range(0, 9).map(n -> 2 * n));
    IntStream.range(0, 9).forEach(n -> map.delete(Values.of(2L * n)));
    IntStream.range(0, 9).forEach(n -> map.put(Values.of(2L * n + 1), Values.of(0)));
    assertThat(map.image().buckets())
        .extracting(chain -> chain.slots().size())
        .containsExactly(16, 16);

    map.put(Values.of(0), Values.of(0));

    assertThat(map.image().buckets())
        .extracting(chain -> chain.slots().size())
        .containsExactly(8, 16);
  }

  private BucketMap map(int maxLogBuckets, IntStream keys) {
    MapType type = new MapType(Basic.INT, Basic.INT);
    Keys ints = ((JavaMaps) ReferenceTarget.runtime(Profiles.LIBGODC, 1).maps()).keys(type);
    BucketMap map =
        new BucketMap(
            new MapLayout(ints.layout(), type),
            ints,
            (key, seed) -> (int) ((Value.Int) key).value(),
            heap,
            new SplittableRandom(1),
            0,
            maxLogBuckets);
    keys.forEach(key -> map.put(Values.of(key), Values.of(0)));
    return map;
  }

  private static List<Integer> tophashes(Chain chain) {
    return chain.slots().stream().map(Slot::tophash).toList();
  }
}
