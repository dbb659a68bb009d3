package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.UNDECIDED;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;
import static org.goconform.reference.judge.Outputs.expect;
import static org.goconform.reference.judge.Outputs.judge;

import java.util.List;
import org.goconform.reference.Programs;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CapacityTest {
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

  @ParameterizedTest
  @ValueSource(ints = {2, 100})
  void anAppendToAFullSliceExpressionReadsTheOutgrownArray(int length) {
    String program =
        "s := append(make([]int, %d), 1)\nt := s[:len(s):len(s)]\n".formatted(length)
            + "s = append(s, make([]int, 50)...)\ns[0] = 9\nprintln(append(t, 5)[0])";

    expect(program, CONFORMS, "0|", "9|");
    expect(program, VIOLATION, "5|");
  }

  @Test
  void arithmeticOnAnUnprintedCapacityIsUndecided() {
    expect("s := append([]int{1}, 2)\nprintln(cap(s) * 1000)", UNDECIDED, "7000|");
  }

  @Test
  void aCapacityThatIsShownLaterIsFoundInTheOutput() {
    expect(
        "s := append([]int{1}, 2)\nc := cap(s)\nif c > 0 {\nprintln(\"x\", c)\n}",
        CONFORMS, "x 77|", "x 2|");
    expect("s := append([]int{1}, 2)\nprintln(cap(s)/2 + 100)", CONFORMS, "101|");
  }

  @Test
  void aCapacityMustLieWithinWhatWasSeenOfIt() {
    String program =
        "s := append([]int{1, 2, 3}, 4)\nprintln(cap(s) >= 6, cap(s) <= 9)\nprintln(cap(s[2:]))";

    expect(program, CONFORMS, "true true|4|", "true true|7|");
    expect(program, VIOLATION, "true true|3|", "true true|8|");
  }

  @Test
  void theProfilesCapacityIsTriedFirst() {
    expect("s := append(make([]int, 10), 1)\nprintln(cap(s) * 1000)", CONFORMS, "20000|");
    assertThat(
            judge(
                    "s := append(make([]int, 10), 1)\nprintln(cap(s), s)",
                    new Transcript("", Ending.RETURNED, ""))
                .legal()
                .output())
        .isEqualTo("20 [11/20]0x1\n");
  }

  @Test
  void aLateQuestionAboutAnOutgrownCapacityMayBeAnsweredEitherWay() {
    expect(
        "s := append([]int{1}, 2)\nt := append(s, 3)\nprintln(len(t), cap(s) > 9)",
        CONFORMS, "3 true|", "3 false|");
  }

  @Test
  void theGuessIsTheProfilesFormulaOrElseDoubling() {
    String program = "s := append(make([]int, 80), 1)\nprintln(cap(s) * 1000)";

    expect(program, CONFORMS, "90000|");
    assertThat(
            Judge.judge(
                    Programs.of(program),
                    Outputs.WITHOUT_PROFILE,
                    new Transcript("160000\n", Ending.RETURNED, ""))
                .kind())
        .isEqualTo(CONFORMS);
  }

  @Test
  void aMissingCapacityIsAViolation() {
    expect("s := append([]int{1}, 2)\nprintln(1, cap(s))", VIOLATION, "1|", "1", "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "copy(u, s)",
        "u = append(u[:0], s...)",
        "u[0] = [2]int(s)[0]",
        "u[0] = *p",
        "if &t[0] == p { u[0] = 9 } else { u[0] = 1 }",
        "if p == &t[0] { u[0] = 9 } else { u[0] = 1 }",
        "u[0] = 1 + 8*len(map[*int]int{p: 0, &t[0]: 0})%16"
      })
  void anyUseOfTheOldArrayShowsWhetherAnAppendFitted(String use) {
    String program =
        "s := append([]int{1}, 2)\np := &s[0]\nt := append(s, 3)\nt[0] = 9\nu := []int{0}\n"
            + use
            + "\nprintln(u[0], p != nil)";

    expect(program, CONFORMS, "1 true|", "9 true|");
    expect(program, VIOLATION, "5 true|");
  }

  @Test
  void aWriteToTheOldArrayShowsWhetherAnAppendFitted() {
    for (String write : List.of("s[0] = [1]int{9}", "s[0][0] = 9", "copy(s, [][1]int{{9}})")) {
      expect(
          "s := append([][1]int{{1}}, [1]int{2})\nt := append(s, s[1])\n"
              + write
              + "\nprintln(t[0][0])",
          CONFORMS,
          "1|",
          "9|");
    }
  }

  @Test
  void anOutgrownCapacityThatIsPrintedLaterMayBeLarge() {
    expect(
        "s := append([]int{1}, 2)\nt := append(s, 3)\nprintln(len(t), cap(s))",
        CONFORMS, "3 2|", "3 3|", "3 50|");
  }

  @Test
  void theEndOfALongArrayIsHandedOnAtItsOffset() {
    String grown = "s := append(make([]int, 100), 7)\ns[1] = 5\n";

    expect(grown + "t := append(s[1:], 8)\nprintln(t[0], t[100])", VIOLATION, "0 8|");
    assertThat(
            judge(
                    grown + "t := append(s[1:], 8)\nprintln(t[0], t[100])",
                    new Transcript("", Ending.RETURNED, ""))
                .legal()
                .output())
        .isEqualTo("5 8\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "println(s[:4][2]) # VIOLATION",
        "println(s[:4][3]) # DEVIATION",
        "t := make([]int, 9); copy(t, s[1:4]); println(t[1]) # VIOLATION",
        "t := make([]int, 9); copy(t, s[1:4]); println(t[2]) # DEVIATION",
        "println(append(s[1:3:3], 0)[2]) # VIOLATION",
        "println(append(s[1:4:4], 0)[2]) # DEVIATION",
        "s[:4][3] = 1; println(s[:4][3]) # VIOLATION",
        "copy(s[:4][3:], s); println(s[:4][3]) # VIOLATION"
      })
  void onlyReadingUnwrittenSpareCapacityReliesOnCustom(String use, Kind kind) {
    expect("s := append([]int{1, 2}, 3)\n" + use, kind, "77|");
  }
}
