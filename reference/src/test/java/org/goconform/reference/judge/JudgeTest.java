package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.DEVIATION;
import static org.goconform.reference.judge.Judgement.Kind.UNDECIDED;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;
import static org.goconform.reference.judge.Outputs.expect;
import static org.goconform.reference.judge.Outputs.judge;

import java.util.List;
import org.goconform.reference.Programs;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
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
        "for i := 0; i < 3000; i++ { _ = make([]byte, 1000) } # OUT_OF_MEMORY # DEVIATION",
        "for i := 0; i < 30; i++ { _ = make([]byte, 1000) } # OUT_OF_MEMORY # VIOLATION",
        "for i := 0; i < 300; i++ { _ = make([]byte, 70000) } # OUT_OF_MEMORY # UNDECIDED",
        "_ = make([]byte, 9<<20) # CRASHED # UNDECIDED",
        "_ = make([]byte, 9<<20) # PANICKED # UNDECIDED",
        "_ = make([]byte, 8<<20) # PANICKED # VIOLATION",
        "_ = make(map[int]int, 212993) # PANICKED # UNDECIDED",
        "_ = make(map[int]int, 212992) # PANICKED # VIOLATION",
        "m := make(map[int]int); for i := 0; i < 220000; i++ { m[i] = 0 } # PANICKED # UNDECIDED",
        "for i := 0; i < 1000000; i++ {} # TIMED_OUT # UNDECIDED",
        "m := map[int]int{0: 0}; for k := range m { m[k+1] = 0 } # TIMED_OUT # UNDECIDED",
        "m := map[int][]byte{}; for i := 0; i < 3000; i++ { m[i] = make([]byte, 1000) } # OUT_OF_MEMORY # UNDECIDED",
        "m := map[*[1000]byte]int{}; for i := 0; i < 3000; i++ { m[new([1000]byte)] = 0 } # OUT_OF_MEMORY # UNDECIDED",
        "m := map[int]int{}; for i := 0; i < 40000; i++ { m[i] = 0 } # OUT_OF_MEMORY # UNDECIDED",
        "m := map[int]int{}; for i := 0; i < 8000; i++ { m[i] = 0 } # OUT_OF_MEMORY # VIOLATION",
        "var all [50000]any; for i := range all { all[i] = new(int8) } # OUT_OF_MEMORY # UNDECIDED",
        "for i := 0; i < 1000; i++ { _ = make([]byte, 60000) } # TIMED_OUT # UNDECIDED",
        "for i := 0; i < 1000; i++ { _ = make([]byte, 60) } # TIMED_OUT # VIOLATION",
        "m := make(map[int]int); for i := 0; i < 212993; i++ { m[i] = 0 } # PANICKED # UNDECIDED",
        "all := make([]any, 999); for i := range all { all[i] = [999]byte{998: 1} } # OUT_OF_MEMORY # UNDECIDED",
        "println(1) # NOT_RUN # UNDECIDED"
      })
  void aStatedLimitIsNoViolation(String program, Ending ending, Kind kind) {
    assertThat(judge(program, new Transcript("", ending, "cause")).kind()).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource({"1000, VIOLATION", "20000, UNDECIDED"})
  void aVeryLongProgramMayTakeMoreTimeThanATargetIsGiven(int statements, Kind kind) {
    Transcript hung = new Transcript("", Ending.TIMED_OUT, "");

    assertThat(judge("println(1)\n".repeat(statements), hung).kind()).isEqualTo(kind);
  }

  @Test
  void aReplacementCharacterInTheTextIsNoCustom() {
    expect("s := \"ab\\uFFFD\"\nprintln(len([]rune(s[1:])))", VIOLATION, "77|");
  }

  @Test
  void onlyAKeyWithAnotherZeroInItIsReplacedByCustom() {
    for (String key : List.of("[2]float64{1, z}", "any(z)", "complex(z, 1)")) {
      String program =
          "z := 0.0\nm := map[any]int{"
              + key
              + ": 1}\nz = %sz\nm["
              + key
              + "] = 2\nprintln(len(m))";

      expect(program.formatted("-"), DEVIATION, "2|");
      expect(program.formatted("+"), VIOLATION, "2|");
    }
  }

  @Test
  void whatComesAfterTheFirstDifferenceDoesNotExcuseIt() {
    expect(
        "println(1)\nvar s []int\nf := 1e30\nprintln(len(append(s)), int(f))", VIOLATION, "2|0 0|");
  }

  @Test
  void aRunThatTheJudgeCannotFinishIsUndecided() {
    expect("s := make([]byte, 1<<23)\nt := string(s[:1])\nfor { t += t }", UNDECIDED, "");
  }

  @Test
  void aLineWithOpenTextMustMatchInTheRest() {
    expect("f := 1.5\nprintln(\"a\", f)", VIOLATION, "b 1.5|");
    expect("f := 1.5\nprint(f)\nprint(7, \"\\n\")", CONFORMS, "1.57|");
    expect("f := 1.5\nprint(f)\nprint(7, \"\\n\")", VIOLATION, "1.67|", "1.58|");
  }

  @Test
  void anAggregateOperandMayBeReadBeforeOrAfterACall() {
    String program =
        "a := [2]int{1, 1}\nf := func() int { a[1] = 2; return 0 }\nb, _ := a, f()\nprintln(b[1])";

    expect(program, CONFORMS, "1|", "2|");
    expect(program, VIOLATION, "3|");
    expect(
        "a := [][1]int{{1}}\nf := func() int { a = a[:1]; return 0 }\nb, _ := [][1]int(a)[0:][0], f()\nprintln(b[0])",
        VIOLATION, "3|");
  }

  @Test
  void theDifferenceShownIsThatOfTheRunWhichGetsFurthest() {
    String program =
        "s := append([]int{1}, 2)\nt := append(s, 3)\nt[0] = 9\nprintln(s[0])\nprintln(5)";

    for (String first : List.of("1", "9")) {
      assertThat(judge(program, new Transcript(first + "\n6\n", Ending.RETURNED, "")).explanation())
          .isEqualTo("printed \"6\", want \"5\"");
    }
  }

  @Test
  void theFirstLegalRunShownIsTheUsualOne() {
    String program =
        "println(0)\na, b := new(struct{}), new(struct{})\nprintln(a == b, len(make([]byte, 9<<20)))";

    assertThat(judge(program, new Transcript("1\n", Ending.RETURNED, "")).legal().output())
        .isEqualTo("0\ntrue 9437184\n");
  }

  @Test
  void aLineOfJustTheQuotedLengthIsWhole() {
    assertThat(
            judge("println(1)", new Transcript("x".repeat(100), Ending.RETURNED, "")).explanation())
        .doesNotContain("...");
  }

  @Test
  void aWrongFloatIsBlamedOnItsOwnLine() {
    assertThat(
            judge(
                    "f := 1.5\nprintln(f)\nprintln(2)",
                    new Transcript("2.5\n2\n", Ending.RETURNED, ""))
                .line())
        .isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"0, VIOLATION", "1 << 26, VIOLATION", "1<<26 + 1, DEVIATION"})
  void onlyAnAbsurdSizeHintReliesOnCustom(String hint, Kind kind) {
    Program program = Programs.of("n := " + hint + "\nprintln(len(make(map[int]int, n)))");

    assertThat(
            Judge.judge(program, Outputs.WITHOUT_PROFILE, new Transcript("", Ending.PANICKED, ""))
                .kind())
        .isEqualTo(kind);
  }

  @Test
  void theLargestArrayThatFitsTheAddressSpaceReliesOnNoCustom() {
    expect("n := 1431655765\nprintln(len(make([][3]byte, n)))", VIOLATION, "7|");
  }

  @Test
  void aKeyIsReplacedByCustomOnlyIfAZeroInItChangesSign() {
    expect(
        "m := map[any]int{[2]int{}: 1}\nvar k [2]int\nk[1] = 0\nm[k] = 2\nprintln(len(m))",
        VIOLATION,
        "2|");
  }

  @Test
  void aFloatIsComparedToSevenDigits() {
    expect("f := 123456789.0\nprintln(f)", CONFORMS, "+1.234568e+008|");
    expect("f := 123456789.0\nprintln(f)", VIOLATION, "+1.234578e+008|");
  }

  @Test
  void aDirectiveThatTheTargetTookForACommentDoesNothing() {
    expect(
        "n, m := 3, map[int]int{}\n//goconform:measure n = size(m)\n//goconform:buckets m\nprintln(n, len(m))",
        CONFORMS,
        "3 0|");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "println(1) # '' # RETURNED # 3 # printed nothing more, want \"1\"",
        "println(1) # 1|2|3| # RETURNED # 0 # printed \"2\", want nothing more",
        "println(1) # 1| # PANICKED # 0 # panicked: cause, want no panic",
        "println(1) # '' # PANICKED # 3 # panicked: cause, want no panic",
        "println(1) # '' # CRASHED # 3 # crashed: cause",
        "println(1) # 2| # PANICKED # 3 # printed \"2\", want \"1\"",
        "println(\"a\\n\\\"b ~\") # a|\\|c| # RETURNED # 3 # printed \"a\\n\\\\\", want \"a\\n\\\"b ~\"",
        "panic(1) # '' # RETURNED # 3 # went on, want a panic: 1",
        "panic(1) # 5| # RETURNED # 3 # printed \"5\", want a panic: 1"
      })
  void theExplanationSaysWhatDiffers(
      String program, String output, Ending ending, int line, String explanation) {
    Judgement judgement =
        judge(program, new Transcript(output.replace('|', '\n'), ending, "cause\nbacktrace"));

    assertThat(judgement)
        .extracting(Judgement::line, Judgement::explanation)
        .containsExactly(line, explanation);
  }

  @Test
  void aLongLineIsCutShort() {
    assertThat(
            judge("println(1)", new Transcript("x".repeat(101) + "\n", Ending.RETURNED, ""))
                .explanation())
        .isEqualTo("printed \"" + "x".repeat(100) + "\"..., want \"1\"");
  }

  @ParameterizedTest
  @CsvSource({"CRASHED, DEVIATION", "OUT_OF_MEMORY, DEVIATION", "TIMED_OUT, VIOLATION"})
  void onlyCustomSaysThatAnImpossibleAllocationPanics(Ending ending, Kind kind) {
    assertThat(judge("n := 1 << 30\n_ = make([]int32, n)", new Transcript("", ending, "")).kind())
        .isEqualTo(kind);
  }

  @Test
  void aSmallProgramMayNotRunOutOfMemoryOnATargetWithNoProfile() {
    Transcript died = new Transcript("", Ending.OUT_OF_MEMORY, "");

    assertThat(
            Judge.judge(Programs.of("println(len(make([]int, 9)))"), Outputs.WITHOUT_PROFILE, died)
                .kind())
        .isEqualTo(VIOLATION);
  }

  @ParameterizedTest
  @CsvSource({"1|, UNDECIDED", "'', UNDECIDED", "7|, VIOLATION"})
  void anExcusedDeathDoesNotExcuseAWrongLineBeforeIt(String printed, Kind kind) {
    String program = "println(1)\nfor i := 0; i < 1000000; i++ {}\nprintln(2)";

    assertThat(
            judge(program, new Transcript(printed.replace('|', '\n'), Ending.TIMED_OUT, "")).kind())
        .isEqualTo(kind);
  }

  @Test
  void aProgramThatPrintsMuchMayMeetTheLimitOnOutput() {
    String program =
        "s := \"0123456789\"\nfor i := 0; i < 10; i++ { s += s }\nfor i := 0; i < 2000; i++ { println(s) }";

    assertThat(judge(program, Programs.run(program)).kind()).isEqualTo(CONFORMS);
    assertThat(judge(program, new Transcript("", Ending.TIMED_OUT, "")).kind())
        .isEqualTo(UNDECIDED);
  }
}
