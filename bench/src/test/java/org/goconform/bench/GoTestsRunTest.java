package org.goconform.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.profile.Profiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoTestsRunTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          func main() { print(1) } | RIGHT
          func main() { print(2) } | WRONG
          func main() {} | WRONG
          func main() { print(1); panic(0) } | WRONG
          func main() { x := 1 } | WRONG
          import _ "net"; func main() {} | NOT_RUN
          func main() { make([]byte, 1<<30)[1<<29] = 1 } | NOT_RUN
          func main() { print(2); make([]byte, 1<<30)[1<<29] = 1 } | WRONG
          """)
  void onlyTheWantedTextAndAReturnAreRight(String source, GoTestsRun.Kind kind) {
    DrivenTarget reference = ReferenceTarget.of("reference", Profiles.BUILT_IN.named("gc-1.26"));
    assertThat(new GoTestsRun().outcome(reference, "t.go", "package main\n" + source, "1").kind())
        .isEqualTo(kind);
  }

  @Test
  void aRunTestSaysSoInItsFirstComment() {
    assertThat(GoTestsRun.isRunTest("//go:build gc\n\n// run\npackage main")).isTrue();
    assertThat(GoTestsRun.isRunTest("// runoutput\n// run\npackage main")).isFalse();
  }
}
