package org.goconform.runner.reduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.goconform.runner.Faulty;
import org.goconform.spec.Program;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReducerTest {
  private static final Faulty SOUND = new Faulty("sound", 1);
  private static final WordSize WORD = SOUND.info().word();

  /** Keeps the programs on which the faulty target differs from the sound one. */
  private record Differs(Faulty faulty) implements Reducer.Oracle {
    @Override
    public List<Integer> failing(List<Program> candidates) {
      return IntStream.range(0, candidates.size())
          .filter(
              i ->
                  !faulty
                      .run(candidates.get(i))
                      .output()
                      .equals(SOUND.run(candidates.get(i)).output()))
          .boxed()
          .toList();
    }

    @Override
    public void adopted(Program program) {}

    @Override
    public boolean exhausted() {
      return false;
    }
  }

  private static String reduce(String source, int window) {
    Differs oracle = new Differs(new Faulty("faulty", 1, Faulty.IGNORES_DELETE));
    Reducer.Settings settings = new Reducer.Settings(WORD, window, false);
    return new Reducer(Program.parse("p.go", source), settings, oracle).reduce().source();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 48})
  void functionsTypesLoopsAndConstantsAllGo(int window) {
    String source =
        """
        package main
        type point struct { x, y int8; tag string }
        var limit = 3
        //go:noinline
        func fill(first string) map[string]point {
          m := map[string]point{first: {1, 2, "p"}, "other": {3, 4, "q"}}
          return m
        }
        func try(f func()) { f() }
        func main() {
          m := fill("a long key")
          total := 0
        outer:
          for _, n := range []int{5, 6, 7} {
            if total > limit { continue outer }
            total += n
            try(func() {
              if n > 0 { delete(m, "a long key") } else { println("never") }
            })
          }
          println(total, len(m), m["other"].x)
        }
        """;

    assertThat(reduce(source, window))
        .isEqualTo(
            """
            package main

            func main() {
            \tm := map[int]int{0: 0}
            \tdelete(m, 0)
            \tprintln(len(m))
            }
            """);
  }

  @Test
  void keysAndElementsBecomeIntegersHoweverTheyAreMadeAndShown() {
    String source =
        """
        package main
        func word(n int) string { return "abcd"[n:] }
        func unbox(p *int) int { if p == nil { return 0 }; return *p }
        func main() {
          n := 7
          m := map[[2]string]*int{}
          for i := 0; i < 3; i++ { m[[2]string{word(i), "x"}] = &n }
          delete(m, [2]string{"bcd", "x"})
          println(unbox(m[[2]string{word(1), "x"}]))
        }
        """;

    assertThat(reduce(source, 1)).contains("map[int]int").doesNotContain("word", "unbox");
  }

  @Test
  void droppingALineTakesItsUsersAlongAndLeavesNothingUnused() {
    Program program =
        Program.parse(
            "p.go",
            "package main\nfunc main() {\na := 1\nb := a\nc := 2\nprintln(b)\nprintln(c)\n}\n");

    assertThat(Reducer.without(program, Set.of(4), WORD).orElseThrow().source())
        .isEqualToIgnoringWhitespace("package main func main() { _ = 1 c := 2 println(c) }");
  }

  @Test
  void theVariablesOfMainBecomeGlobals() {
    Program program =
        Program.parse(
            "p.go",
            "package main\nfunc main() {\nvar n int\nm := map[string][]int{}\nv, ok := m[\"\"]\nprintln(n, len(v), ok)\nif ok {\n_ = make([]byte, 9)\n}\n}\n");

    assertThat(Escape.forms(program, WORD).get(0).source())
        .contains("var n int\n", "var m map[string][]int\n", "var ok bool\n", "v, ok = m[\"\"]")
        .containsPattern("sink\\d = make")
        .doesNotContain(":=");
  }

  @Test
  void aGuestsReproducerLeavesACompilerNothingToFoldOrKeepOnTheStack() {
    Program program =
        Program.parse(
            "p.go",
            """
            package main
            var g = map[[1]int]int{{1}: 2}
            func litter() { _ = make([]byte, 9) }
            func main() {
            m := map[int][2]int{0: {}}
            litter()
            println([]byte("") == nil, len(m), len(g))
            }
            """);

    assertThat(Escape.forms(program, WORD).get(0).source())
        .contains("var text1 = \"\"", "[]byte(text1)", "g[[1]int{1}] = 2", "m[0] = [2]int{}")
        .doesNotContain("_ = make", ": ");
  }

  @Test
  void anOracleGetsNoMoreCandidatesThanItWants() {
    Differs differs = new Differs(new Faulty("faulty", 1, Faulty.IGNORES_DELETE));
    List<Integer> sizes = new ArrayList<>();
    Reducer.Oracle sparing =
        new Reducer.Oracle() {
          @Override
          public List<Integer> failing(List<Program> candidates) {
            sizes.add(candidates.size());
            return differs.failing(candidates);
          }

          @Override
          public void adopted(Program program) {}

          @Override
          public boolean exhausted() {
            return false;
          }

          @Override
          public int appetite() {
            return 1;
          }
        };
    String source =
        "package main\nfunc main() { println(7); m := map[int]int{1: 2, 3: 4}; delete(m, 1); println(len(m)) }";

    Program reduced =
        new Reducer(Program.parse("p.go", source), new Reducer.Settings(WORD, 48, false), sparing)
            .reduce();

    assertThat(sizes).containsOnly(1);
    assertThat(reduced.source()).contains("delete").doesNotContain("7");
  }

  @Test
  void aTupleAndAGlobalThatTheFaultDoesNotNeedBothGo() {
    String source =
        "package main\nvar m = map[int]int{0: 0}\nfunc main() { a, b := m, 0; delete(a, b); b++; println(len(m) + b) }";

    assertThat(reduce(source, 1)).doesNotContain("\nvar ", "a, b :=").contains("delete");
  }

  @Test
  void aFaultOfTheBuildIsFoundByHalvingTheText() {
    StringBuilder source = new StringBuilder("package main\nfunc main() {}\n");
    for (int i = 0; i < 200; i++) {
      source.append("func f" + i + "() { " + (i == 150 ? "goto L; L:" : "") + "println(1) }\n");
    }
    List<Program> built = new ArrayList<>();
    Reducer.Oracle refusesGoto =
        new Reducer.Oracle() {
          @Override
          public List<Integer> failing(List<Program> candidates) {
            built.addAll(candidates);
            return candidates.get(0).source().contains("goto") ? List.of(0) : List.of();
          }

          @Override
          public void adopted(Program program) {}

          @Override
          public boolean exhausted() {
            return false;
          }

          @Override
          public boolean needsNoRun() {
            return true;
          }
        };

    Program reduced =
        new Reducer(
                Program.parse("p.go", source.toString()),
                new Reducer.Settings(WORD, 1, false),
                refusesGoto)
            .reduce();

    assertThat(reduced.source().lines()).hasSizeLessThan(12);
    assertThat(built).hasSizeLessThan(50);
  }
}
