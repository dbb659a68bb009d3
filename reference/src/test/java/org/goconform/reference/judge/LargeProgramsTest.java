package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import org.goconform.reference.Programs;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The judge's counted work grows in step with the job, whether the transcript is right or wrong.
 */
class LargeProgramsTest {
  private static final TargetInfo TARGET = Programs.REFERENCE.info();
  private static final int SMALL = 200;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for k, v := range m { println(k, v) }",
        "for _, v := range m { println(v) }",
        "for k := range m { println(n, k); n++ }",
        "for k := range m { println(n, \"has\", 3*k); n++ }",
        "for k, v := range m { println(k, v); m[(k+1)%N]++ }",
        "for _, v := range m { println(v); if v < N { m[v+N] = v+N } }",
        "for len(m) > 0 { for k := range m { println(k); delete(m, k); break } }",
        "for k := range m { println(s[k]) }",
        "for range m { println(n); n++ }",
        "for k, v := range m { t := k + v; println(t) }",
        "for k, v := range m { if k%2 == 0 { println(v); println(k) } }",
        "for k, v := range m { n += v; println(k, n) }",
        "for k := range m { m[k] = 0 }\nfor _, v := range m { println(v) }",
        "w := map[string]int{}\nfor i := range s { w[string(rune(0x100+i))] = i }\nfor k := range w { println(k, n); n++ }"
      })
  void aRangeThatShowsItsEntriesIsFollowed(String loop) {
    IntFunction<String> program = size -> filled(size) + loop;

    assertLinear(program, Mode.GUESS);
    assertLinear(program, Mode.SEARCH);
    String large = program.apply(10 * SMALL);
    Transcript right = Programs.run(large);
    Transcript wrong = new Transcript(right.output() + "0\n", right.ending(), "");
    assertThat(Outputs.judge(large, wrong).kind()).isEqualTo(Kind.VIOLATION);
  }

  /** A search has to preview every entry here, since any of them might print the line. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "for k := range m { println(k, s[n]); n = k }",
        "for k := range m { println(s[k]); s[0] = k * n }",
        "for k, v := range m { println(s[v]); s[0] = k * n; if v < N/2 { m[k+N/2] = v + N/2 } }"
      })
  void aGuessFollowsALineThatMayPanic(String loop) {
    assertLinear(size -> filled(size) + loop, Mode.GUESS);
  }

  @Test
  void aSearchFindsGatheredKeysInItsFirstRun() {
    String gather =
        "s = nil\nfor k := range m { s = append(s, k) }\nfor _, k := range s { println(k) }";

    assertLinear(size -> filled(size) + gather, Mode.SEARCH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"s = append(s, i)", "s = append(append(s[1:], i), i)"})
  void aSearchDoesNotCopyAnArrayAtEachAppend(String step) {
    assertLinear(
        size ->
            "s := []int{0}\nfor i := 0; i < %d; i++ { %s }\nprintln(s[0])".formatted(size, step),
        Mode.SEARCH);
  }

  @Test
  void aGuessReadsEachOperandOfALongLiteralOnce() {
    assertLinear(size -> literal("x[:1][0]", size), Mode.GUESS);
  }

  @Test
  void aSearchDoesNotWatchAnOperandThatNoCallChanges() {
    assertLinear(size -> literal("len(x) + 1", size), Mode.SEARCH);
  }

  private static String filled(int size) {
    return "const N = %d\nn, m, s := 0, map[int]int{}, make([]int, N)\n".formatted(size)
        + "for i := range s { m[i], s[i] = i, i }\n_ = n\n";
  }

  /** Each read of the operand allocates, so that it counts as work. */
  private static String literal(String operand, int size) {
    return "func f() int { return 1 }\nfunc main() {\nx, w := []int{1}, \""
        + "w".repeat(300)
        + "\"\nprintln(len([]interface{}{\n"
        + ("f(), w + string(rune(" + operand + ")),\n").repeat(size)
        + "}))\n}";
  }

  private static void assertLinear(IntFunction<String> program, Mode mode) {
    assertThat(work(program.apply(10 * SMALL), mode))
        .as("work in mode %s", mode)
        .isLessThan(12 * work(program.apply(SMALL), mode));
  }

  private static long work(String text, Mode mode) {
    Attempt attempt =
        new Attempt(
                new Case(Programs.of(text), TARGET, Programs.run(text)),
                Plan.FIRST.in(mode),
                new Trail(),
                null)
            .run();
    assertThat(attempt.accepts()).isTrue();
    return attempt.work();
  }
}
