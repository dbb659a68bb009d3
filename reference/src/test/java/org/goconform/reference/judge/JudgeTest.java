package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.DEVIATION;
import static org.goconform.reference.judge.Judgement.Kind.UNDECIDED;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;

import org.goconform.reference.Programs;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Outputs are written with | for a line's end, and end in ! for a panic. */
class JudgeTest {
  private static final String ABC = "m := map[int]int{1: 10, 2: 20, 3: 30}\n";
  private static final String FORTY = "m := map[int]int{}\nfor i := 0; i < 40; i++ { m[i] = i }\n";

  @Test
  void anyCapacityThatIsLargeEnoughIsAdoptedAndThenHeldTo() {
    String program =
        "s := append([]int{1}, 2)\nprintln(\"cap is\", cap(s))\nt := append(s, 3)\nt[0] = 9\nprintln(s[0])";

    expect(program, CONFORMS, "cap is 2|1|", "cap is 3|9|", "cap is 1000|9|");
    expect(program, VIOLATION, "cap is 1|1|", "cap is 2|9|", "cap is 3|1|", "cap is x|1|");
  }

  @Test
  void aCapacityMayBeShownThroughAVariableOrASubslice() {
    String program =
        "s := append([]int{1}, 2)\nc := cap(s[1:])\nprintln(len(s), c)\nprintln(cap(s))";

    expect(program, CONFORMS, "2 1|2|", "2 7|8|");
    expect(program, VIOLATION, "2 0|2|", "2 7|7|");
  }

  @Test
  void anUnprintedCapacityMayBeAnythingButMustBeOneThing() {
    String program =
        "s := append([]int{1}, 2)\nt := append(s, 3)\nu := append(s, 4)\nt[0] = 9\nprintln(s[0], t[2], u[2])";

    expect(program, CONFORMS, "1 3 4|", "9 4 4|");
    expect(program, VIOLATION, "9 3 4|", "1 4 4|");
  }

  @Test
  void comparingACapacityDecidesOnlyThatMuch() {
    String program =
        "s := []byte(\"abc\")\nprintln(cap(s) >= 3, 5 < cap(s), cap(s) == 5, cap(s) != 3, cap(s) <= 4)";

    expect(
        program,
        CONFORMS,
        "true false false false true|",
        "true false false true true|",
        "true false true true false|",
        "true true false true false|");
    expect(
        program,
        VIOLATION,
        "false false false false true|",
        "true true true true false|",
        "true false false true false|");
  }

  @Test
  void reslicingBeyondTheLengthMayPanicOrNot() {
    expect("s := append([]int{1}, 2)\nprintln(len(s[:3]))", CONFORMS, "3|", "!");
    expect("s := append([]int{1}, 2)\nprintln(len(s[:2]))", VIOLATION, "!");
  }

  @Test
  void aWrongSumAfterManyAppendsIsStillAViolation() {
    String program =
        "var s []int\nfor i := 0; i < 20000; i++ { s = append(s, 1) }\nn := 0\nfor _, v := range s { n += v }\nprintln(n)";

    expect(program, CONFORMS, "20000|");
    expect(program, VIOLATION, "19999|");
  }

  @Test
  void aLongArrayMayBeLookedAtAfterItWasOutgrown() {
    String program = "s := append(make([]int, 100), 1)\nt := append(s, 2)\nt[0] = 9\nprintln(s[0])";

    expect(program, CONFORMS, "0|", "9|");
    expect(program, VIOLATION, "1|");
  }

  @Test
  void arithmeticOnAnUnprintedCapacityIsUndecided() {
    expect("s := append([]int{1}, 2)\nprintln(cap(s) * 1000)", UNDECIDED, "7000|");
  }

  @Test
  void aRangeYieldsEachEntryOnceInAnyOrder() {
    String program = ABC + "for k, v := range m { println(k, v) }";

    expect(program, CONFORMS, "1 10|2 20|3 30|", "3 30|1 10|2 20|");
    expect(
        program,
        VIOLATION,
        "3 30|1 10|",
        "1 10|1 10|2 20|",
        "1 10|2 30|3 20|",
        "1 10|2 20|3 30|1 10|");
  }

  @Test
  void anEntryDeletedBeforeItIsReachedDoesNotCome() {
    String program = ABC + "for k := range m { println(k); delete(m, 2) }";

    expect(program, CONFORMS, "2|3|1|", "3|1|");
    expect(program, VIOLATION, "1|2|3|");
  }

  @Test
  void anEntryAddedDuringARangeMayComeOnce() {
    String program = "m := map[int]int{1: 1}\nfor k := range m { println(k); m[2] = 2 }";

    expect(program, CONFORMS, "1|", "1|2|");
    expect(program, VIOLATION, "2|1|", "1|2|2|");
  }

  @Test
  void aRangeShowsTheLatestElement() {
    String program =
        "m := map[int]int{1: 1, 2: 2}\nfor _, v := range m { println(v); m[1], m[2] = 5, 5 }";

    expect(program, CONFORMS, "1|5|", "2|5|");
    expect(program, VIOLATION, "1|2|");
  }

  @Test
  void sumsAndCountsDoNotDependOnTheOrder() {
    String program =
        "func twice(n int) int { return 2 * n }\nfunc main() {\n"
            + FORTY
            + "n, sum, other := 0, 0, map[int]int{}\nfor k, v := range m { if k > 0 { n++; sum += twice(v); other[k] = v; delete(m, k) } }\nprintln(n, sum, len(m))\n}";

    expect(program, CONFORMS, "39 1560 1|");
    expect(program, VIOLATION, "38 1560 1|");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n = n*31 + k",
        "n = k",
        "n += n + k",
        "n += len(m) * k; delete(m, k)",
        "n += m[0] * k; m[0] = 1",
        "n += k; if k == 7 { break }",
        "n ^= k; n += 1",
        "p := &a[0]; n += *p * k; a[0]++"
      })
  void aBodyThatDependsOnTheOrderNeverRaisesAFalseAlarm(String body) {
    Program program =
        Programs.of(
            FORTY + "n, a := 0, []int{0}\nfor k := range m { " + body + " }\nprintln(n, len(a))");

    for (int seed = 0; seed < 2; seed++) {
      Transcript transcript = Programs.REFERENCE.run(program, seed, 10_000);
      assertThat(Judge.judge(program, Programs.REFERENCE.info(), transcript).kind())
          .isIn(CONFORMS, UNDECIDED);
    }
  }

  @Test
  void keysThatAreGatheredFirstAreFollowedToo() {
    String program =
        FORTY
            + "var keys []int\nfor k := range m { keys = append(keys, k) }\nfor _, k := range keys { println(k) }";

    expect(program, CONFORMS, Programs.run(program).output());
  }

  @Test
  void everyOrderOfASmallMapIsTried() {
    String program = ABC + "n := 0\nfor k := range m { n = n*10 + k }\nprintln(n)";

    expect(program, CONFORMS, "123|", "231|", "321|");
    expect(program, VIOLATION, "112|", "12|");
  }

  @Test
  void aVariableMayBeReadBeforeOrAfterACallThatChangesIt() {
    String program = "x := 1\nf := func() int { x++; return x }\nprintln(x, f(), f())";

    expect(program, CONFORMS, "1 2 3|", "2 2 3|", "3 2 3|");
    expect(program, VIOLATION, "3 3 2|", "4 2 3|");
  }

  @Test
  void anOperandMayPanicBeforeOrAfterACall() {
    expect(
        "var s []int\nf := func() int { println(1); return 0 }\nprintln(s[0], f())",
        CONFORMS,
        "!",
        "1|!");
    expect("var s []int\nf := func() int { println(1); return 0 }\ns[0] = f()", VIOLATION, "!");
  }

  @Test
  void anOpAssignmentMayReadItsTargetBeforeOrAfterACall() {
    expect(
        "s := []int{1}\ns[0] += func() int { s[0] = 10; return 2 }()\nprintln(s[0])",
        CONFORMS, "3|", "12|");
  }

  @Test
  void eitherOfTwoEqualKeysInALiteralMayWin() {
    String program = "k := 1\nm := map[int]int{k: 1, k: 2}\nprintln(len(m), m[1])";

    expect(program, CONFORMS, "1 1|", "1 2|");
    expect(program, VIOLATION, "2 2|");
  }

  @Test
  void zeroSizeVariablesMayShareAnAddress() {
    expect(
        "a, b := new(struct{}), new(struct{})\nprintln(a == b, a == a)",
        CONFORMS,
        "true true|",
        "false true|");
    expect("a := new(struct{})\nprintln(a == a)", VIOLATION, "false|");
  }

  @Test
  void theFormOfFloatsAddressesAndPanicTextsIsOpen() {
    expect("f := 1.5\nprintln(f, &f, 1)", CONFORMS, "+1.500000e+000 0xc000 1|", "1.5 0x1 1|");
    expect("f := 1.5\nprintln(f, &f, 1)", VIOLATION, "2.5 0x1 1|", "1.5 0x1 2|");
    expect(
        "defer func() { println(recover().(error).Error()) }()\nvar s []int\ns[0] = 1",
        CONFORMS,
        "any words at all|");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "z := 0.0\nm := map[float64]int{z / z: 1}\nprintln(len(m))",
        "z := 0.0\nm := map[float64]int{z: 1}\nm[-z] = 1\nprintln(len(m))",
        "n := -1\nprintln(len(make(map[int]int, n)))",
        "var s []int\nprintln(len(append(s)))",
        "s := \"\\xff\"\nprintln([]rune(s)[0])",
        "s := append([]int{1, 2}, 3)\nprintln(s[:4][3])"
      })
  void aMissOfWhatIsOnlyCustomaryIsADeviation(String program) {
    expect(program, DEVIATION, "77|");
  }

  @Test
  void aJudgementNamesTheLineAndBothOutputs() {
    Judgement judgement =
        judge(
            "println(1)\nprintln(\"a\\xff\")\nprintln(3)",
            new Transcript("1\n\u001b[2J\n", Ending.RETURNED, ""));

    assertThat(judgement.fault()).isEqualTo(Fault.WRONG_OUTPUT);
    assertThat(judgement.line()).isEqualTo(4);
    assertThat(judgement.explanation()).isEqualTo("printed \"\\x1b[2J\", want \"a\\xff\"");
    assertThat(judgement.legal().output()).isEqualTo("1\naÿ\n3\n");
  }

  @ParameterizedTest
  @CsvSource({
    "println(1), PANICKED, SPURIOUS_PANIC",
    "panic(1), RETURNED, MISSING_PANIC",
    "println(1), RETURNED, WRONG_OUTPUT",
    "println(1), CRASHED, CRASH",
    "println(1), TIMED_OUT, TIMEOUT",
    "println(1), OUT_OF_MEMORY, OUT_OF_MEMORY",
    "println(1), REJECTED, REJECTED"
  })
  void eachWrongEndingHasItsFault(String program, Ending ending, Fault fault) {
    assertThat(judge(program, new Transcript("", ending, "cause")))
        .extracting(Judgement::kind, Judgement::fault)
        .containsExactly(VIOLATION, fault);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "var all [][]byte; for i := 0; i < 3000; i++ { all = append(all, make([]byte, 1000)) } # OUT_OF_MEMORY # UNDECIDED",
        "for i := 0; i < 3000; i++ { _ = make([]byte, 1000) } # OUT_OF_MEMORY # VIOLATION",
        "for i := 0; i < 300; i++ { _ = make([]byte, 70000) } # OUT_OF_MEMORY # UNDECIDED",
        "_ = make([]byte, 9<<20) # CRASHED # UNDECIDED",
        "_ = make([]byte, 9<<20) # PANICKED # UNDECIDED",
        "_ = make([]byte, 8<<20) # PANICKED # VIOLATION",
        "_ = make(map[int]int, 212993) # PANICKED # UNDECIDED",
        "_ = make(map[int]int, 212992) # PANICKED # VIOLATION",
        "m := make(map[int]int); for i := 0; i < 220000; i++ { m[i] = 0 } # PANICKED # UNDECIDED",
        "for i := 0; i < 1000000; i++ {} # TIMED_OUT # UNDECIDED",
        "m := map[int]int{0: 0}; for k := range m { m[k+1] = 0 } # TIMED_OUT # UNDECIDED",
        "println(1) # NOT_RUN # UNDECIDED"
      })
  void aStatedLimitIsNoViolation(String program, Ending ending, Kind kind) {
    assertThat(judge(program, new Transcript("", ending, "cause")).kind()).isEqualTo(kind);
  }

  private static void expect(String program, Kind kind, String... outputs) {
    for (String output : outputs) {
      Ending ending = output.endsWith("!") ? Ending.PANICKED : Ending.RETURNED;
      Judgement judgement =
          judge(program, new Transcript(output.replace("!", "").replace('|', '\n'), ending, ""));
      assertThat(judgement.kind()).as("%s: %s", output, judgement.explanation()).isEqualTo(kind);
    }
  }

  private static Judgement judge(String program, Transcript transcript) {
    return Judge.judge(Programs.of(program), Programs.REFERENCE.info(), transcript);
  }
}
