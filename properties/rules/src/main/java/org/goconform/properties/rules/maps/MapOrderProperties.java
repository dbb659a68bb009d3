package org.goconform.properties.rules.maps;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class MapOrderProperties extends Conformance {
  /**
   * A map whose likeliest order comes up 9 times in 10 repeats its first order this often with
   * probability 0.9^512, below 1e-23. So even 1e12 tries raise a false alarm less than once in 1e9
   * runs. gc's likeliest order, for four entries in a bucket of eight, comes up 5 times in 8.
   */
  private static final int CHANCES_TO_DIFFER = 512;

  /** Maps whose elements are integers, most of them within one bucket. */
  @Provide
  Arbitrary<Entries> maps() {
    return Entries.arbitrary(
        GoTypes.KEYS,
        List.of(GoTypes.INT),
        Mixtures.mostly(Numbers.between(4, 8), 5, Numbers.between(9, 30)));
  }

  @Property
  @Rule("map.iteration.order-varies")
  void twoLoopsOverOneMapSoonDifferInOrder(@ForAll("maps") Entries map, @ForAll Script go) {
    checkOrderVaries(go, map, false);
  }

  @Property
  @Rule("map.iteration.maps-differ")
  void mapsBuiltAlikeSoonDifferInOrder(@ForAll("maps") Entries map, @ForAll Script go) {
    checkOrderVaries(go, map, true);
  }

  private void checkOrderVaries(Script go, Entries map, boolean rebuild) {
    map.declareTypes(go);

    go.declare(
            "func build() $1 {\nm := $1{}\n$2\nreturn m\n}",
            map.mapType(),
            map.storeAll("m", 1, map.size()))
        .then(
            """
            m := build()
            first := make([]int, len(m))
            differs := false
            for loop := 0; loop <= $1 && !differs; loop++ {
              i := 0
              for _, v := range m {
                if loop == 0 {
                  first[i] = v
                } else if first[i] != v {
                  differs = true
                }
                i++
              }
              $2
            }
            println(differs)""",
            CHANCES_TO_DIFFER,
            rebuild ? "m = build()" : "");

    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(true));
  }
}
