package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class MapKeyCollisionProperties extends Conformance {
  @Property
  @Rule("map.key.every-part")
  void manyKeysThatDifferInOnePartStayApart(@ForAll Script go, @ForAll Dice dice) {
    List<String> key =
        dice.pick(
            List.of(
                List.of("int64", "int64($1)"),
                List.of("int64", "int64($1) << 32"),
                List.of("complex128", "complex(1, float64($1))"),
                List.of("complex128", "complex(float64($1), 1)"),
                List.of("complex64", "complex(1, float32($1))"),
                List.of("complex64", "complex(float32($1), 1)"),
                List.of("[4]int32", "[4]int32{$2: int32($1)}"),
                List.of("[16]byte", "[16]byte{$2 * 5: byte($1)}")));
    int part = dice.below(4);

    checkMisses(
        go,
        dice.pick(key.get(0), "interface{}"),
        Go.text(key.get(1), "i", part),
        Go.text(key.get(1), "i+100", part));
  }

  @Property
  @Rule("map.key.dynamic-type")
  void manyKeysThatDifferOnlyInTheirTypeStayApart(@ForAll Script go, @ForAll Dice dice) {
    List<String> types = dice.shuffled(List.of("int32", "uint32", "Celsius", "int", "uintptr"));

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
