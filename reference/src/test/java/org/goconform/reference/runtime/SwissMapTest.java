package org.goconform.reference.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.spec.targets.SwissImage.EMPTY;
import static org.goconform.spec.targets.SwissImage.TOMBSTONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.judge.SwissLaw;
import org.goconform.reference.values.Values;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.targets.SwissImage.Slot;
import org.goconform.spec.targets.SwissImage.Table;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Most of these maps have their keys for hashes, so that a test can place entries. */
class SwissMapTest {
  private static final MapType TYPE = new MapType(Basic.INT, Basic.INT);
  private static final SwissMap.Hasher ITSELF = (key, seed) -> ((Value.Int) key).value();

  private final Heap heap = new Heap();
  private final Keys ints =
      ((JavaMaps) ReferenceTarget.runtime(Profiles.BUILT_IN.named("gc-1.26"), 1).maps()).keys(TYPE);

  @Test
  void keysOfOneGroupSpillOneTwoAndThreeGroupsFurtherEachTime() {
    SwissMap map = filled(map(56, ITSELF), LongStream.range(0, 25));
    Table table = map.image().tables().get(0);

    assertThat(IntStream.range(0, 8).map(n -> table.group(n).get(0).control()))
        .containsExactly(0, 8, EMPTY, 16, EMPTY, EMPTY, 24, EMPTY);
  }

  @Test
  void onlyAFullGroupGetsATombstoneAndANewKeyTakesIt() {
    SwissMap map = filled(map(14, ITSELF), LongStream.range(0, 10));

    map.delete(Values.of(2));
    map.delete(Values.of(8));
    map.put(Values.of(9), Values.of(1));
    assertThat(controls(map)).startsWith(0, 1, TOMBSTONE, 3, 4, 5, 6, 7, EMPTY, 9, EMPTY);

    map.put(Values.of(20), Values.of(1));
    assertThat(controls(map)).startsWith(0, 1, 20, 3, 4, 5, 6, 7, EMPTY, 9, EMPTY);
  }

  /** The sizes are those that Go 1.26.3 gives on amd64. */
  @ParameterizedTest
  @CsvSource({"8,0,0", "9,1,2", "14,1,2", "15,1,4", "896,1,128", "897,2,128", "1000,2,256"})
  void aHintGivesTheTablesAndGroupsOfGc(long hint, int tables, long groups) {
    SwissImage image = map(hint, ITSELF).image();

    assertThat(image.tables()).hasSize(tables);
    assertThat(image.groups()).isEqualTo(groups);
  }

  @Test
  void thePartsTakeTheBytesThatTheyDoInGc() {
    SwissMap map = filled(map(0, ITSELF), LongStream.range(0, 8));
    assertThat(map.bytes()).isEqualTo(48 + 136);

    map.put(Values.of(8), Values.of(0));
    assertThat(map.bytes()).isEqualTo(48 + 8 + 32 + 2 * 136);
    assertThat(heap.allocatedBytes()).isEqualTo(map.bytes() + 136);
    assertThat(heap.allocations()).isEqualTo(5);
  }

  @Test
  void aTableSplitsUntilItsKeysPart() {
    SwissMap map = filled(map(0, ITSELF), LongStream.range(0, 897).map(n -> n % 2 << 61 | n << 7));

    assertThat(map.image().directory()).containsExactly(0, 1, 2, 2, 3, 3, 3, 3);
    assertThat(map.image().tables()).extracting(Table::used).containsExactly(449, 448, 0, 0);
  }

  @Test
  void keysThatAllShareAHashDoNotSplitForever() {
    SwissMap map = filled(map(0, (key, seed) -> 5), LongStream.range(0, 900));

    assertThat(map.image().tables()).extracting(Table::used).containsExactly(900);
  }

  @Test
  void aLoopStartsAtAnyEntry() {
    SwissMap map = filled(map(1000, ITSELF), LongStream.range(0, 6).map(n -> n << 63 | n << 11));
    Set<Value> firsts = new HashSet<>();

    for (int loop = 0; loop < 500; loop++) {
      map.range(
          (key, value) -> {
            firsts.add(key);
            return false;
          });
    }

    assertThat(firsts).hasSize(6);
  }

  @Test
  void aLoopEndsWhenItsMapIsEmptiedAndSoReseeded() {
    SwissMap map = filled(map(0, SwissMap.widened(ints)), LongStream.range(0, 2000));
    List<Value> seen = new ArrayList<>();

    map.range(
        (key, value) -> {
          filled(map, LongStream.range(0, 4000)).clear();
          filled(map, LongStream.range(0, 2000));
          return seen.add(key) && seen.size() < 3;
        });

    assertThat(seen).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 20, 100, 3000})
  void aLoopThatChangesItsMapAtRandomKeepsToGoAndToEveryLaw(int size) {
    SwissMap map = filled(map(0, SwissMap.widened(ints)), LongStream.range(0, size));
    Map<Value, Value> model = new HashMap<>();
    LongStream.range(0, size).forEach(key -> model.put(Values.of(key), Values.of(0)));
    Set<Value> due = new HashSet<>(model.keySet());
    Set<Value> yielded = new HashSet<>();
    SplittableRandom random = new SplittableRandom(size);

    map.range(
        (key, value) -> {
          assertThat(value).isEqualTo(model.get(key));
          assertThat(yielded.add(key)).isTrue();
          for (int i = 0; i < 6; i++) {
            Value other = Values.of(random.nextInt(5 * size));
            if (i == 0) {
              map.delete(other);
              List.of(model.keySet(), due, yielded).forEach(keys -> keys.remove(other));
            } else {
              map.put(other, Values.of(i));
              model.put(other, Values.of(i));
            }
          }
          return true;
        });

    assertThat(yielded.containsAll(due)).isTrue();
    assertThat(map.size()).isEqualTo(model.size());
    assertThat(SwissLaw.firstBreach(map.image())).isEmpty();
  }

  private SwissMap map(long hint, SwissMap.Hasher hasher) {
    return new SwissMap(
        new SwissLayout(ints.layout(), TYPE),
        ints,
        hasher,
        heap,
        new SplittableRandom(1),
        hint,
        true);
  }

  private static SwissMap filled(SwissMap map, LongStream keys) {
    keys.forEach(key -> map.put(Values.of(key), Values.of(0)));
    return map;
  }

  private static List<Integer> controls(SwissMap map) {
    return map.image().tables().get(0).slots().stream().map(Slot::control).toList();
  }
}
