package org.goconform.reference.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.reference.Programs;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A hash that ignored part of a key would be right and slow, so no rule of the language sees it.
 */
class KeysTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "bool # true # false",
        "float64 # 1 # 2",
        "float64 # 0 # 1",
        "complex128 # 1i # 2i",
        "complex128 # 1 # 2",
        "int64 # 1 << 40 # 1 << 41",
        "*int # &cells[0] # &cells[1]",
        "*int # new(int) # new(int)",
        "any # 1 # 2",
        "[2]string # [2]string{1: \"a\"} # [2]string{1: \"b\"}",
        "[2]int # [2]int{1} # [2]int{2}"
      })
  void differentKeysHashDifferently(String type, String first, String second) {
    Transcript transcript =
        Programs.run(
            """
        var cells [2]int
        var a, b %s = %s, %s
        m := map[%1$s]int{a: cells[0], b: 0}
        var x, y uint32
        //goconform:measure x = hash(m, a)
        //goconform:measure y = hash(m, b)
        println(len(m), x != y)"""
                .formatted(type, first, second));

    assertThat(transcript.output()).isEqualTo("2 true\n");
  }

  @Test
  void keysThatDifferFromThemselvesComeOnceEachWhileAMapGrows() {
    Program program =
        Programs.of(
            """
        z, m := 0.0, map[float64]int{}
        for i := 0; i < 53; i++ { m[z/z] = i }
        var seen [53]int
        for _, v := range m {
          if v >= 0 { seen[v]++; m[z/z] = -1 }
        }
        for _, n := range seen { print(n) }
        var chained int
        //goconform:measure chained = overflows(m)
        println("", chained < 8)""");

    for (int seed = 0; seed < 20; seed++) {
      assertThat(Programs.REFERENCE.run(program, seed, 10_000).output())
          .isEqualTo("1".repeat(53) + " true\n");
    }
  }
}
