package org.goconform.properties.rules.maps;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.goconform.properties.generators.KeyForm;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class MapKeyCollisionProperties extends Conformance {
  /** Keys of several parts, of which any one may be the open one. */
  @Provide
  Arbitrary<KeyForm> wideKeys() {
    Arbitrary<KeyForm> numbers =
        Arbitraries.of(
            new KeyForm("int64", "int64($1)"),
            new KeyForm("int64", "int64($1) << 32"),
            new KeyForm("complex128", "complex(1, float64($1))"),
            new KeyForm("complex128", "complex(float64($1), 1)"),
            new KeyForm("complex64", "complex(1, float32($1))"),
            new KeyForm("complex64", "complex(float32($1), 1)"));
    Arbitrary<KeyForm> words =
        Numbers.between(0, 3).map(i -> new KeyForm("int32", "int32($1)").inArray(4, i));
    Arbitrary<KeyForm> bytes =
        Numbers.between(0, 3).map(i -> new KeyForm("byte", "byte($1)").inArray(16, 5 * i));
    return Arbitraries.frequencyOf(Tuple.of(6, numbers), Tuple.of(1, words), Tuple.of(1, bytes));
  }

  @Property
  @Rule("map.key.every-part")
  void manyKeysThatDifferInOnePartStayApart(
      @ForAll("wideKeys") KeyForm key, @ForAll boolean boxed, @ForAll Script go) {
    checkMisses(go, boxed ? "interface{}" : key.type(), key.with("i"), key.with("i+100"));
  }

  /** Types that are one word on a 32-bit machine, in any order. */
  @Provide
  Arbitrary<List<String>> wordTypes() {
    return Arbitraries.shuffle("int32", "uint32", "Celsius", "int", "uintptr");
  }

  @Property
  @Rule("map.key.dynamic-type")
  void manyKeysThatDifferOnlyInTheirTypeStayApart(
      @ForAll("wordTypes") List<String> types, @ForAll Script go) {

    go.declare("type Celsius int32");
    checkMisses(go, "interface{}", types.get(0) + "(i)", types.get(1) + "(i)");
  }

  /** A table compares two keys only if parts of their hashes agree, which takes many lookups. */
  private void checkMisses(Script go, String type, String stored, String absent) {
    go.then(
        """
        m := map[$1]int{}
        for i := 1; i <= 8; i++ {
          m[$2] = 1
        }
        hits, misses := 0, 0
        for i := 1; i <= 16; i++ {
          hits += m[$2]
          misses += m[$3]
        }
        println(len(m), hits, misses)""",
        type,
        stored,
        absent);

    check(go.source(), outcome -> assertThat(outcome).printedLine(8, 8, 0));
  }
}
