package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.UNDECIDED;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;
import static org.goconform.reference.judge.Outputs.expect;

import org.goconform.reference.Programs;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapOrderTest {
  private static final String ABC = "m := map[int]int{1: 10, 2: 20, 3: 30}\n";
  private static final String FORTY = "m := map[int]int{}\nfor i := 0; i < 40; i++ { m[i] = i }\n";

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
  void gatheredStringKeysAreFollowedToo() {
    String program =
        "m := map[string]int{}\nfor c := 'a'; c <= 'z'; c++ { m[string(c)] = 0 }\nvar keys []string\nfor k := range m { keys = append(keys, k) }\nfor _, k := range keys { println(k) }";

    expect(program, CONFORMS, String.join("|", "qwertyuiopasdfghjklzxcvbnm".split("")) + "|");
  }

  @Test
  void aKeyWithBlanksIsNotTakenForItsFirstWord() {
    String program =
        "m := map[string]int{\"a\": 1, \"a 1\": 2, \"\": 3, \"a\\nb\": 4}\nfor k, v := range m { println(k, v) }";

    expect(program, CONFORMS, "a 1 2|a|b 4|a 1| 3|", " 3|a 1|a 1 2|a|b 4|");
    expect(program, VIOLATION, "a 1|a 1|a|b 4| 3|");
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\n"})
  void aKeyMayStartWithABlank(String blank) {
    expect(
        "m := map[string]int{\"\": 1, `" + blank + "a`: 2}\nfor k := range m { println(k) }",
        CONFORMS,
        blank + "a||");
  }

  @Test
  void aLineThatNamesAKeyMayComeFromAfterTheLoop() {
    expect(
        "defer func() { recover(); println(1, 2) }()\n"
            + "for k := range map[int]int{1: 0, 0: 0} { println(k, 2/k) }",
        CONFORMS,
        "1 2|",
        "1 2|1 2|");
  }

  @Test
  void oneElementThatDiffersAmongManyThatPrintAlikeIsTriedEverywhere() {
    expect(
        "n := 0\nfor _, v := range map[int]int{1: 1, 2: 2, 3: 1} { println(v > 0); n = n*10 + v }\nprintln(n)",
        CONFORMS,
        "true|true|true|112|",
        "true|true|true|121|",
        "true|true|true|211|");
  }

  @Test
  void keysThatTheOutputMentionsAreTriedOnceAndSoAreTheRest() {
    expect(
        ABC + "n := 0\nfor k := range m { n = n*10 + k }\nprintln(2, n)",
        CONFORMS,
        "2 213|",
        "2 132|",
        "2 321|");
  }

  @Test
  void aKeyIsReadFromTheLineWhateverItsSign() {
    expect(
        "m := map[uint64]bool{1: true, 1<<64 - 1: true}\nfor k := range m { println(k) }",
        CONFORMS,
        "18446744073709551615|1|");
    String signed = "m := map[int]bool{1: true, -1: true}\nfor k := range m { println(k) }";
    expect(signed, CONFORMS, "-1|1|");
    expect(signed, VIOLATION, "-01|1|", "x1|1|", "99999999999999999999|1|");
  }

  @Test
  void rangesOverOneMapInsideEachOtherKeepTheirOwnPlaces() {
    String program =
        "m := map[int]int{1: 0, 2: 0}\nfor k := range m { println(k); for j := range m { println(j) } }";

    expect(program, CONFORMS, "1|1|2|2|2|1|", "2|1|2|1|1|2|");
    expect(program, VIOLATION, "1|1|2|1|1|2|", "1|2|2|2|1|", "1|1|2|");
  }

  @Test
  void aLineThatReadsWhatTheBodyWritesIsLookedAtAgain() {
    String program =
        "m, s := map[int]int{0: 0, 1: 0}, []int{5, 5}\nfor k := range m { println(s[k]); s[0]++ }";

    expect(program, CONFORMS, "5|5|", "5|6|");
    expect(program, VIOLATION, "6|5|");
  }

  @Test
  void everyOrderOfASmallMapIsTried() {
    String program = ABC + "n := 0\nfor k := range m { n = n*10 + k }\nprintln(n)";

    expect(program, CONFORMS, "123|", "231|", "321|");
    expect(program, VIOLATION, "112|", "12|");
  }

  @Test
  void aCountDependsOnWhichEntryCameBeforeItWasDeleted() {
    String program = ABC + "for range m { println(0); delete(m, 1) }";

    expect(program, CONFORMS, "0|0|", "0|0|0|");
    expect(program, VIOLATION, "0|", "0|0|0|0|");
  }

  @Test
  void entriesThatPrintAlikeAreEachTried() {
    expect(
        "m := map[int]int{1: 0, 2: 0}\nfor _, v := range m { println(v); delete(m, 1) }",
        CONFORMS,
        "0|",
        "0|0|");
    expect(
        "m := map[int]int{1: 0, 2: 0, 3: 0}\nn := 0\nfor k := range m { println(k > 0); n = k }\nprintln(n)",
        CONFORMS,
        "true|true|true|1|",
        "true|true|true|2|",
        "true|true|true|3|");
    expect(
        "m := map[int]int{1: 1, 2: 1, 3: 2}\nfor _, v := range m { println(v > 0); println(v) }",
        CONFORMS,
        "true|2|true|1|true|1|",
        "true|1|true|1|true|2|");
  }

  @Test
  void aWrongCountOfManyEntriesThatPrintAlikeIsAViolation() {
    String same = "m := map[int]int{}\nfor i := 0; i < 40; i++ { m[i] = 0 }\n";

    expect(
        same + "for _, v := range m { println(v) }", VIOLATION, "0|".repeat(39), "0|".repeat(41));
    expect(same + "for range m { print(0, \"\\n\") }", VIOLATION, "0|".repeat(39));
  }

  @Test
  void anAddedEntryNeedNotComeEvenIfItsLineFollows() {
    expect(
        "m := map[int]int{1: 1}\nfor k := range m { println(k); m[2] = 2 }\nprintln(2)",
        CONFORMS,
        "1|2|",
        "1|2|2|");
  }

  @Test
  void addedEntriesMayComeInAnyOrderAmongTheOld() {
    String program =
        "m := map[int]int{1: 0, 2: 0}\nn := 0\nfor k := range m { n = n*10 + k; m[3], m[4] = 0, 0 }\nprintln(n)";

    expect(program, CONFORMS, "12|", "21|", "132|", "241|", "124|", "1243|", "1432|", "2134|");
    expect(program, VIOLATION, "13|", "312|", "1233|");
  }

  @Test
  void aLineThatDependsOnEarlierIterationsIsFollowed() {
    expect(
        ABC + "n := 0\nfor k := range m { println(k + n); n = k }",
        CONFORMS,
        "1|3|5|",
        "3|5|3|",
        "2|3|4|",
        "3|4|3|");
    expect(
        ABC + "n := 0\nfor k := range m { n++; println(k); println(n) }", CONFORMS, "3|1|1|2|2|3|");
    expect(
        "m := map[int]int{1: 1, 2: 2, 3: 3}\nn := 0\nfor k, v := range m { println(v); m[3] = 2; n = k }\nprintln(n)",
        CONFORMS,
        "1|2|2|2|",
        "1|2|2|3|");
  }

  @Test
  void anEntryWhoseLinePanicsMayComeAtAnyPoint() {
    String program = "m := map[int]int{0: 0, 1: 0, 2: 0}\nfor k := range m { println(2 / k) }";

    expect(program, CONFORMS, "!", "2|!", "1|2|!");
    expect(program, VIOLATION, "2|1|");
  }

  @Test
  void aSumThatAPanicCutsShortDependsOnTheOrder() {
    String program = "n := 0\ndefer func() { recover(); println(n) }()\n";

    expect(program + ABC + "for k := range m { n += 6 / (k - 2) }", CONFORMS, "6|", "-6|", "0|");
    expect(program + ABC + "for k := range m { n += 6 / (k - 2) }", VIOLATION, "12|");
    expect(program + "for k := range map[int]int{2: 0} { n += 6 / (k - 2) }", VIOLATION, "6|");
  }

  @Test
  void aSumOverElementsThatTheLoopChangesDependsOnTheOrder() {
    expect(
        ABC + "n := 0\nfor k, v := range m { n += v; if k == 3 { m[1]++ } }\nprintln(n)",
        CONFORMS,
        "60|",
        "61|");
    expect(
        ABC + "n := 0\nfor _, v := range m { n += v; m[3] = 0 }\nprintln(n)",
        CONFORMS,
        "60|",
        "30|");
    expect(
        ABC + "n := 0\nfor k := range m { n++; m[k%3+4] = 0 }\nprintln(n)", CONFORMS, "4|", "6|");
    expect(
        ABC + "n := 0\nfor k := range m { n++; m[k%3+4] = 0 }\nprintln(n)", VIOLATION, "2|", "7|");
  }

  @Test
  void aBareRangeMayMeetAnAddedEntry() {
    expect(
        "m := map[int]int{1: 0, 2: 0}\nfor range m { print(0); m[3] = 0; delete(m, 1) }",
        CONFORMS,
        "0",
        "00",
        "000");
  }

  @Test
  void aSearchThatIsTooLongIsUndecided() {
    expect(FORTY + "n := 0\nfor k := range m { n = n*3 + k }\nprintln(n == 0)", UNDECIDED, "true|");
  }
}
