package org.goconform.runner.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.goconform.reference.ReferenceTarget;
import org.goconform.runner.Faulty;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReductionTest {
  private static final Target SOUND =
      ReferenceTarget.of(
          "sound", Profiles.BUILT_IN.named(Profiles.gcName(GoVersion.LATEST, WordSize.BITS_64)));

  private static final String TWO_FAULTS =
      """
      package main
      func main() {
        m, s := map[int]int{1: 1}, []int{0}
        copy(s, []int{1})
        println(s[0])
        delete(m, 1)
        println(len(m))
      }
      """;

  private static Faulty faulty(Faulty.Miscompilation... faults) {
    return new Faulty(SOUND, 1000, List.of(faults));
  }

  /** The lines of code of the reproducer. */
  private static List<String> reduce(String source, Target target, Optional<Target> baseline) {
    Reduction reduction = new Reduction(Replay.of("p.go", source), target, baseline, step -> {});
    reduction.run(false);
    String text = reduction.reproducer().orElseThrow();
    assertThat(Replay.of("r.go", text).on(target).verdict()).isEqualTo(Verdict.FAIL);
    assertThat(Replay.of("r.go", text).on(SOUND).verdict()).isEqualTo(Verdict.PASS);
    return text.lines().filter(line -> !line.isBlank() && !line.startsWith("//")).toList();
  }

  @ParameterizedTest(name = "{index}")
  @ValueSource(
      strings = {
        """
        import ("fmt"; "errors")
        type dropper interface { drop(key string, why ...string) (int, error); fmt.Stringer }
        type counted struct { uses int `json:"uses"` }
        func (c *counted) use() { c.uses++ }
        type table struct { counted; rows map[string]int }
        func (t *table) String() string { return fmt.Sprintf("%d rows", len(t.rows)) }
        func (t *table) drop(key string, why ...string) (left int, err error) {
          t.use()
          if _, ok := t.rows[key]; !ok { return 0, errors.New(key) }
          delete(t.rows, key)
          left = len(t.rows)
          return
        }
        func main() {
          var d dropper = &table{rows: map[string]int{"a": 1, "b": 2}}
          for _, key := range []string{"x", "a"} {
            n, err := d.drop(key, "old")
            fmt.Printf("%s: %d %v\\n", key, n, err)
          }
        }
        """,
        """
        type number interface { ~int | ~int8 }
        type set[K comparable, V number] struct { m map[K]V }
        func (s set[A, B]) remove(k A) { delete(s.m, k) }
        func of[K comparable](keys ...K) set[K, int8] {
          s := set[K, int8]{map[K]int8{}}
          for _, k := range keys { s.m[k] = 1 }
          return s
        }
        func size[K comparable, V number](s set[K, V]) V { return V(len(s.m)) }
        func main() { s := of("a", "b"); s.remove("a"); println(size(s)) }
        """,
        """
        func main() {
          m := map[int]int{1: 1, 2: 2}
          keys, done := make(chan int, 1), make(chan bool)
          keys <- 1
          go func() {
            select {
            case k, ok := <-keys:
              if ok { delete(m, k) }
            default:
              println("idle")
            }
            close(done)
          }()
          <-done
          println(len(m))
        }
        """,
        """
        func upTo(n int) func(func(int) bool) {
          return func(yield func(int) bool) {
            i := 0
          again:
            if i < n && yield(i) { i++; goto again }
          }
        }
        func main() {
          m := map[int]int{0: 1, 1: 2, 2: 3}
          for k := range upTo(3) {
            if k == 2 { break }
            delete(m, k)
          }
          println(len(m))
        }
        """
      })
  void everyConstructThatTheFaultDoesNotNeedGoes(String declarations) {
    Faulty target = faulty(Faulty.IGNORES_DELETE);

    List<String> lines = reduce("package main\n" + declarations, target, Optional.empty());

    assertThat(lines)
        .hasSizeLessThan(8)
        .anyMatch(line -> line.contains("println("))
        .anyMatch(line -> line.contains("delete("));
    assertThat(target.batches()).hasSizeLessThan(40);
  }

  @ParameterizedTest
  @ValueSource(strings = {"os.Exit(3)", "panic(\"lost\")"})
  void aProgramThatChecksItselfLosesItsChecker(String alarm) {
    String source =
        """
        package main
        import "os"
        func sum(s []int) (n int) { for _, v := range s { n += v }; return }
        func main() {
          s := []int{0, 0}
          before := sum(s)
          copy(s, []int{1, 2})
          if sum(s) == before { %s }
          _ = os.Exit
        }
        """;

    assertThat(reduce(source.formatted(alarm), faulty(Faulty.COPIES_NOTHING), Optional.empty()))
        .hasSizeLessThan(10)
        .noneMatch(line -> line.contains("sum"));
  }

  @Test
  void theFaultThatTheBaselineLacksIsKept() {
    Target target = faulty(Faulty.IGNORES_DELETE, Faulty.COPIES_NOTHING);

    assertThat(
            String.join("", reduce(TWO_FAULTS, target, Optional.of(faulty(Faulty.COPIES_NOTHING)))))
        .contains("delete")
        .doesNotContain("copy");
    assertThat(
            String.join("", reduce(TWO_FAULTS, target, Optional.of(faulty(Faulty.IGNORES_DELETE)))))
        .contains("copy")
        .doesNotContain("delete");
  }

  @Test
  void aFaultThatABatchHidesIsReducedOneProgramAtATime() {
    Faulty alone = faulty(Faulty.IGNORES_DELETE);

    assertThat(reduce(TWO_FAULTS, choosing(alone, SOUND), Optional.empty())).hasSize(6);
  }

  @Test
  void aFaultThatOnlyABatchShowsDoesNotLeadAstray() {
    Target target =
        choosing(
            faulty(Faulty.IGNORES_DELETE), faulty(Faulty.IGNORES_DELETE, Faulty.COPIES_NOTHING));
    String source =
        TWO_FAULTS
            .replace("delete(m, 1)", "for range 2 { m[2] = 1; delete(m, 1) }")
            .replace("m, s := map[int]int{1: 1},", "m := map[int]int{1: 1}; s :=");

    assertThat(reduce(source, target, Optional.empty()))
        .hasSize(6)
        .anyMatch(line -> line.contains("delete("));
  }

  private static Target choosing(Target alone, Target together) {
    return new Target() {
      @Override
      public TargetInfo info() {
        return alone.info();
      }

      @Override
      public List<Transcript> run(List<Program> programs, long seed) {
        return (programs.size() == 1 ? alone : together).run(programs, seed);
      }
    };
  }
}
