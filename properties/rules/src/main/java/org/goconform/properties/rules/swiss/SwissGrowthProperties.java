package org.goconform.properties.rules.swiss;

import static org.goconform.properties.rules.swiss.Dumps.soundAndPrinted;
import static org.goconform.spec.targets.SwissImage.GROUP_LOAD;
import static org.goconform.spec.targets.SwissImage.GROUP_SLOTS;
import static org.goconform.spec.targets.SwissImage.MAX_CAPACITY;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.rules.swiss.Subject.Tags;

/** When a Swiss map gets a table, a larger one, and more of them. */
@PropertyDefaults(tries = 24)
class SwissGrowthProperties extends Conformance {
  /** The entries of a table that is about to split. */
  static final int FULL = MAX_CAPACITY / GROUP_SLOTS * GROUP_LOAD;

  /** One of two tables has split and the other has not, so it has two entries of the directory. */
  static final int LOPSIDED = 2 * FULL + 1;

  @Provide
  Arbitrary<GoType> keys() {
    return Subject.keys();
  }

  @Property
  @Rule("map.swiss.small-map")
  void upToEightEntriesLieInOneGroup(
      @ForAll("keys") GoType key,
      @ForAll @IntRange(min = 0, max = GROUP_SLOTS) int hint,
      @ForAll @IntRange(min = 1, max = GROUP_SLOTS) int deleted,
      @ForAll Script go) {
    int last = GROUP_SLOTS + deleted;
    Subject m = Subject.of(go, key, last + 1).make(hint).store(Tags.from(1, GROUP_SLOTS));

    m.delete(Tags.from(1, deleted)).dump().show("tombstones");
    m.store(Tags.from(GROUP_SLOTS + 1, last)).dump().show("tables", "groups");
    m.store(Tags.from(last + 1, last + 1)).dump().show("tables", "groups");
    m.find(Tags.from(1, last + 1));

    check(
        go.source(),
        soundAndPrinted("tombstones 0", "tables 0 groups 1", "tables 1 groups 2", "found 9"));
  }

  @Provide
  Arbitrary<Integer> groups() {
    return Arbitraries.of(2, 4, 8, 16, 32, 64);
  }

  @Property
  @Rule("map.swiss.load-bound")
  void aTableDoublesBeyondSevenEntriesForEachGroup(
      @ForAll("keys") GoType key, @ForAll("groups") int groups, @ForAll Script go) {
    int most = GROUP_LOAD * groups;
    Subject m = Subject.of(go, key, most + 1).make().store(Tags.from(1, most));

    m.store(Tags.from(most, most)).show("groups");
    m.store(Tags.from(most + 1, most + 1)).show("groups").dump().find(Tags.from(1, most + 1));

    check(
        go.source(),
        soundAndPrinted("groups " + groups, "groups " + 2 * groups, "found " + (most + 1)));
  }

  @Provide
  Arbitrary<Integer> hints() {
    return Mixtures.mostly(
        Arbitraries.of(9, 14, 15, 28, 29, 57, 112, 449, FULL, FULL + 1, 2 * FULL, LOPSIDED),
        3,
        Numbers.between(9, 300));
  }

  @Property
  @Rule("map.swiss.size-hint")
  void aHintMakesTheLeastTablesThatHoldSoMany(
      @ForAll("keys") GoType key, @ForAll("hints") int hint, @ForAll Script go) {
    Subject m = Subject.of(go, key, hint).make(hint).dump();

    if (hint > FULL) {
      m.show("tables").find(Tags.from(1, 1));
      check(go.source(), soundAndPrinted("tables " + least(hint, FULL), "found 0"));
    } else {
      m.show("groups").store(Tags.from(1, hint)).show("groups");
      String groups = "groups " + least(hint, GROUP_LOAD);
      check(go.source(), soundAndPrinted(groups, groups));
    }
  }

  /** The least power of two of parts, each with room for {@code each}, that hold the entries. */
  private static int least(int entries, int each) {
    return Integer.highestOneBit((entries - 1) / each) * 2;
  }

  @Property
  @Rule("map.swiss.split")
  void theLargestTableSplitsInTwo(
      @ForAll("keys") GoType key, @ForAll Index hint, @ForAll Script go) {
    Subject m = Subject.of(go, key, FULL + 1).make(hint.between(0, FULL));

    m.store(Tags.from(1, FULL)).show("tables", "groups");
    m.store(Tags.from(FULL + 1, FULL + 1)).show("tables", "groups");
    m.dump().find(Tags.from(1, FULL + 1));

    check(
        go.source(),
        soundAndPrinted("tables 1 groups 128", "tables 2 groups 256", "found " + (FULL + 1)));
  }

  @Property
  @Rule("map.swiss.directory")
  void aTableSplitsAloneAndTheDirectoryDoublesOnlyForTheDeepest(
      @ForAll @IntRange(min = 1, max = 2) int bits,
      @ForAll Index top,
      @ForAll boolean hinted,
      @ForAll Script go) {
    // The hint gives two tables of half the largest size, which double before they split.
    Subject m = Subject.of(go, GoTypes.INT, 0, GoTypes.INT).make(hinted ? FULL + 1 : 0);
    int shared = top.below(1 << bits);
    go.then("var near, far []int");
    m.search(
        (2 * FULL) << bits,
        """
        if h>>$1 == $2 && len(near) <= $4 {
          near = append(near, i)
        } else if h>>31 != $3 && len(far) <= $4 {
          far = append(far, i)
        } else if len(near) > $4 && len(far) > $4 {
          break
        }""",
        Integer.SIZE - bits,
        shared,
        shared >> (bits - 1),
        FULL);

    // Keys that share their top bits part only at the next, and each split before leaves them be.
    m.store(Tags.in("near")).show("tables").dump();
    m.store(Tags.in("far")).show("tables").dump().find(Tags.in("append(near, far...)"));

    check(
        go.source(),
        soundAndPrinted("tables " + (bits + 2), "tables " + (bits + 3), "found " + 2 * (FULL + 1)));
  }

  /** A small map, tables at their fullest, and now and then three tables. */
  @Provide
  Arbitrary<Integer> sizes() {
    return Arbitraries.of(GROUP_SLOTS, 14, 28, 56, 112, LOPSIDED);
  }

  @Property
  @Rule("map.swiss.clear")
  void clearKeepsTheGroupsAndEmptiesEverySlot(
      @ForAll("keys") GoType key,
      @ForAll("sizes") int size,
      @ForAll Index deleted,
      @ForAll Script go) {
    Subject m = Subject.of(go, key, size).make().store(Tags.from(1, size));
    String before = m.delete(Tags.from(1, deleted.below(size))).measure("groups");

    go.then("clear(m)");
    go.then("println(len(m), $1 == $2)", m.measure("groups"), before);
    m.show("tombstones").dump().store(Tags.from(1, GROUP_SLOTS)).dump().find(Tags.from(1, size));

    check(go.source(), soundAndPrinted("0 true", "tombstones 0", "found " + GROUP_SLOTS));
  }

  @Property
  @Rule("map.swiss.clone")
  void aCloneHasSoundTablesOfItsOwn(
      @ForAll("keys") GoType key, @ForAll("sizes") int size, @ForAll Script go) {
    Subject m = Subject.of(go, key, size + 2).make().store(Tags.from(1, size));
    m.delete(Tags.from(1, 3));

    go.imports("maps").then("c := maps.Clone(m)\n//goconform:buckets c");
    m.delete(Tags.from(4, size - 1)).store(Tags.from(size + 1, size + 1));
    go.then("c[key($1)] = elem($1)\n//goconform:buckets c", size + 2);
    m.dump().find(Tags.from(1, size + 2)).find("c", Tags.from(1, size + 2));

    checkByLaw(go.source(), soundAndPrinted("found 2", "found " + (size - 2)));
  }
}
