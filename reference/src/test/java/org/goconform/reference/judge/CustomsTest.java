package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.DEVIATION;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;
import static org.goconform.reference.judge.Outputs.expect;

import java.util.List;
import java.util.function.IntFunction;
import org.goconform.reference.Programs;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A failure is a deviation just where the wrong line depends on a custom. */
class CustomsTest {
  private static final String NANS =
      "z := 0.0\nm := map[float64]int{1: 10}\nm[z/z] = 1\nm[z/z] = 2\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "z := 0.0; m := map[float64]int{z / z: 1}; println(len(m)) # 1 # 0",
        "z := 0.0; m := map[float64]int{z / z: 1}; println(m[z/z]) # 0 # 1",
        "z := 0.0; m := map[float64]int{z: 1}; m[-z] = 1; println(len(m)) # 1 # 2",
        "z := 0.0; m := map[float64]int{z: 1}; println(m[-z]) # 1 # 0",
        "var s []int; println(append(s) == nil) # true # false",
        "var s []int; n := 0; if append(s, s...) == nil { n++ }; println(n) # 1 # 0",
        "s := string(rune(0))[1:]; println([]rune(s) == nil) # false # true",
        "s := string([]byte{255}); println([]rune(s)[0]) # 65533 # 255",
        "s := append([]int{1, 2}, 3); t := make([]int, 4); copy(t, s[:4]); println(t[3]) # 0 # 7",
        "s := append([]int{1, 2, 3, 4}, 5); s[:8][7] = 1; println(s[:8][6]) # 0 # 7",
        "defer func() { println(recover() != nil) }(); n := -1; _ = make(map[int]int, n) # false # true",
        "defer func() { println(recover() != nil) }(); var m map[any]int; _ = m[[]int{}] # true # false",
        "defer func() { println(recover() != nil) }(); n := 1 << 30; _ = make([]int32, n) # true # false",
        "defer func() { println(recover() != nil) }(); s := make([]struct{}, 1<<31-1); _ = append(s, s...) # true # false"
      })
  void onlyTheLineThatRestsOnACustomIsExcused(String statements, String usual, String other) {
    String program = "func() { " + statements + " }()\nprintln(5)";

    expect(program, CONFORMS, usual + "|5|");
    expect(program, DEVIATION, other + "|5|");
    expect(program, VIOLATION, usual + "|6|", other + "|6|");
  }

  @Test
  void aNanKeyExcusesNothingAboutTheOtherKeys() {
    expect(NANS + "println(len(m), m[1])", DEVIATION, "2 10|");
    expect(NANS + "println(len(m), m[1])", VIOLATION, "3 11|", "2 11|");
  }

  @Test
  void aNanEntryMayBeMissedOrRepeatedButNotMadeUp() {
    String program = NANS + "for _, v := range m { println(v) }";

    expect(program, DEVIATION, "10|1|", "10|2|1|2|");
    expect(program, VIOLATION, "1|2|", "10|1|7|", "10|10|1|2|");
  }

  @Test
  void aClearedNanEntryIsGoneByTheLanguage() {
    expect(NANS + "for _, v := range m { println(v); clear(m) }", VIOLATION, "1|2|", "10|1|");
    expect(NANS + "n := 0\nfor range m { n++; clear(m) }\nprintln(n)", VIOLATION, "2|", "3|");
    expect(
        NANS + "n := 0\nfor range m { n++; if n == 2 { clear(m) } }\nprintln(n)", VIOLATION, "3|");
    expect(NANS + "clear(m)\nprintln(len(m))", VIOLATION, "2|");
  }

  @Test
  void aReplacedZeroExcusesOnlyItsOwnEntry() {
    String program =
        "z := 0.0\nm := map[float64]int{z: 1, 4: 40}\nm[-z] = 2\nfor k, v := range m { println(1/k > 0, v) }";

    expect(program, CONFORMS, "false 2|true 40|");
    expect(program, DEVIATION, "true 2|true 40|", "true 40|true 1|false 2|");
    expect(program, VIOLATION, "false 2|true 41|");
  }

  @Test
  void appendingNothingToNilExcusesNothingButItsNilness() {
    expect(
        "var s []int\ns = append(s)\ns = append(s, 4)\nprintln(s == nil, len(s), s[0])",
        VIOLATION,
        "true 1 4|",
        "false 2 4|",
        "false 1 5|");
  }

  @Test
  void copyingSpareCapacityExcusesOnlyWhatWasSpare() {
    expect(
        "s := append([]int{1, 2}, 3)\nt := append(s[:4:4], 9)\nprintln(len(t), t[0], t[4])",
        VIOLATION,
        "6 1 9|",
        "5 2 9|",
        "5 1 8|");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "s := string(rune(0))[1:]; println([]byte(s) == nil) # true| # RETURNED # 22 # DEVIATION # VIOLATION",
        "s := []int{}; println([2]any{1, s} == [2]any{2, s}) # '' # PANICKED # 20 # DEVIATION # VIOLATION",
        "s := []int{}; println([2]any{s, 1} == [2]any{s, 2}) # false| # RETURNED # 20 # DEVIATION # VIOLATION",
        "n := -1; _ = make(map[int]int, n) # '' # PANICKED # 19 # CONFORMS # DEVIATION"
      })
  void theSpecificationOfTheTargetsReleaseDecides(
      String program, String printed, Ending ending, int since, Kind before, Kind after) {
    Transcript transcript = new Transcript(printed.replace('|', '\n'), ending, "");
    IntFunction<Kind> verdict =
        minor ->
            Judge.judge(
                    Programs.of(program),
                    ReferenceTarget.of("", Profiles.BUILT_IN.named("gc-1." + minor)).info(),
                    transcript)
                .kind();

    assertThat(List.of(verdict.apply(since - 1), verdict.apply(since)))
        .containsExactly(before, after);
  }
}
