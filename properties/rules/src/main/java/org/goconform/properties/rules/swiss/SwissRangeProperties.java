package org.goconform.properties.rules.swiss;

import static org.goconform.properties.rules.swiss.SwissGrowthProperties.FULL;
import static org.goconform.properties.rules.swiss.SwissGrowthProperties.LOPSIDED;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.rules.swiss.Subject.Tags;

/** Loops whose table is replaced under them. */
@PropertyDefaults(tries = 24)
class SwissRangeProperties extends Conformance {
  @Provide
  Arbitrary<GoType> keys() {
    return Subject.keys();
  }

  @Provide
  Arbitrary<Integer> oneTable() {
    return Arbitraries.of(5, 8, 9, 14, 28, 100);
  }

  @Provide
  Arbitrary<Integer> fullTables() {
    return Arbitraries.of(FULL, FULL + 1, LOPSIDED);
  }

  @Property
  @Rule("map.swiss.range-across-growth")
  void aLoopOutlivesItsTable(
      @ForAll("keys") GoType key,
      @ForAll("oneTable") int size,
      @ForAll Index when,
      @ForAll Script go) {
    checkLoop(go, key, size, when, "groups");
  }

  @Property
  @Rule("map.swiss.range-across-split")
  void aLoopOutlivesTheSplitOfItsTableAndTheDoublingOfTheDirectory(
      @ForAll("fullTables") int size, @ForAll Index when, @ForAll Script go) {
    checkLoop(go, GoTypes.INT, size, when, "tables");
  }

  /**
   * A few plain loops come first, for their different starts. At one step of the next the map gets
   * three times its size. Then every third old entry is deleted, and the others change sign. The
   * map never becomes empty, and no key comes back.
   */
  private void checkLoop(Script go, GoType key, int size, Index when, String grows) {
    Subject m = Subject.of(go, key, 3 * size, GoTypes.INT).make().store(Tags.from(1, size));
    String before = m.measure(grows);

    go.then(
        """
        plain := 0
        for round := 0; round < 6; round++ {
          for range m {
            plain++
          }
        }
        println(plain == 6*$1)
        seen := make([]int, 3*$1+1)
        step, stale, twice, missed := 0, 0, 0, 0
        for k, v := range m {
          if now, ok := m[k]; !ok || now != v {
            stale++
          }
          if v < 0 {
            v = -v
          }
          if seen[v]++; seen[v] > 1 {
            twice++
          }
          if step++; step == $2 {
            for i := $1 + 1; i <= 3*$1; i++ {
              m[key(i)] = i
            }
            for i := 1; i <= $1; i++ {
              if m[key(i)] = -i; i%3 == 0 {
                delete(m, key(i))
              }
            }
          }
        }
        for i := 1; i <= $1; i++ {
          if seen[i] == 0 && i%3 != 0 {
            missed++
          }
        }
        println("stale", stale, "twice", twice, "missed", missed)
        """,
        size, when.between(1, size - size / 4));
    go.then("println($1 > $2)", m.measure(grows), before);

    checkByLaw(
        go.source(),
        outcome -> assertThat(outcome).printed(true, "stale 0 twice 0 missed 0", true));
  }
}
