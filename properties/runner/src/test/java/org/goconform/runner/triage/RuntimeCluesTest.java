package org.goconform.runner.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goconform.properties.kit.Go;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuntimeCluesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          println([]byte("") == nil) | string to bytes
          println([]rune("") == nil) | string to runes
          var a any; println(a == a) | compare interface
          var a [1]struct{ x any }; println(a == a) | compare interface
          m := map[int]int{1: 1}; for range m { m[2] = 2 } | store during range
          m := map[string]int{"": 1}; for range m {} | range map
          m := map[[1]any]int{}; delete(m, [1]any{}) | delete, interface key
          m := map[any]int{}; m[[1]struct{ n int }{}] = 1 | struct in interface
          m := map[float32][33]int{0: {}}; println(m[0][0]) | large element
          s := []int{1, 2}[1:]; COLLECT; println(s[0]) | collection, interior pointer
          s := []int{1, 2}; p := &s[1]; _ = make([]byte, 30000); println(*p) | collection, interior pointer
          s := make([]*int, 20000); COLLECT; println(s[0] == nil) | collection, large object
          m := map[*int]int{nil: 1}; COLLECT; println(m[nil]) | collection, pointer key
          """)
  void theCauseIsTheRarestWorkOfTheRuntime(String statements, String cause) {
    String source = Go.main(statements.replace("COLLECT;", "\n//goconform:collect\n")).toString();

    Clues clues = new RuntimeClues(Program.parse("test.go", source), WordSize.BITS_32);

    assertThat(String.join(", ", clues.telling(0))).isEqualTo(cause);
  }

  @Test
  void oneFaultIsOneGroupHoweverItShows() {
    List<Group> groups =
        Group.of(
            List.of(
                finding("a", Verdict.FAIL, "wrong output with {collection, interior pointer}"),
                finding("b", Verdict.CRASH, "crash (read) with {collection, interior pointer}"),
                finding("c", Verdict.FAIL, "wrong output with {collection, pointer key}"),
                finding("d", Verdict.DEVIATION, "deviation, wrong output with {range map}"),
                finding("e", Verdict.FAIL, "wrong output with {range map}")));

    assertThat(groups)
        .extracting(Group::rules)
        .containsExactlyInAnyOrder(List.of("a", "b"), List.of("c"), List.of("d", "e"));
    assertThat(groups).noneMatch(group -> group.first().verdict() == Verdict.DEVIATION);
  }

  private static Finding finding(String rule, Verdict verdict, String cause) {
    return new Finding("sh4", rule, verdict, cause, "", 0, "", "", "", "");
  }
}
