package org.goconform.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.goconform.cli.Ran;
import org.goconform.cli.Samples;
import org.goconform.cli.report.Run;
import org.goconform.runner.Listener;
import org.goconform.runner.diff.Difference;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Unjudged;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

class TerminalTextTest {
  private static final Listener.Progress QUARTER =
      new Listener.Progress(1, 4, 12_345, "map.nil.read");

  private static String failure(Finding... findings) {
    return Ran.printing(
            console ->
                new FailureText(console, Catalogue.bundled())
                    .print(new Group(List.of(findings)), "", Optional.of("goconform run f.go")))
        .out();
  }

  @Test
  void aFailureNeedsNoSecondLook() {
    assertThat(
            failure(
                Samples.finding("tiny", Samples.RULE, Verdict.FAIL),
                Samples.finding("tiny", "slice.copy.count", Verdict.FAIL)))
        .isEqualTo(
            """
            FAIL  slice.alias.write-is-shared  on tiny  (language)
                  %s

                  a := []int{1, 2}
                  a[1:][0] = 7
                ▸ println(a[1])      printed "2", want "7"

                  Also:   slice.copy.count
                  Again:  goconform run f.go

            """
                .formatted(Catalogue.bundled().get(Samples.RULE).statement()));
  }

  @Test
  void aCrashShowsItsDeclarationsAndTheTargetsWords() {
    String program = "package main\n\nvar s []int\n\nfunc main() {\n\ts = append(s, 1)\n}\n";

    assertThat(
            failure(
                new Finding(
                    "sh4",
                    Samples.RULE,
                    Verdict.CRASH,
                    "",
                    program,
                    0,
                    "crashed: address error",
                    "address error\n  in growslice",
                    "",
                    "")))
        .contains(
            """
                  var s []int
                  func main() {
                      s = append(s, 1)
                  }
                ▸ crashed: address error

                  │   in growslice
            """);
  }

  @Test
  void onlyTheBraceOfMainIsLeftOut() {
    String program = "package main\nfunc main() {\nif true {\nprintln(1)\n}\n}\n";

    assertThat(
            failure(
                new Finding(
                    "sh4", Samples.RULE, Verdict.FAIL, "", program, 0, "wrong", "", "", "")))
        .contains("\n\n      if true {\n      println(1)\n      }\n    ▸ wrong");
  }

  @Test
  void aLongProgramIsCutAroundItsFault() {
    String program = "package main\n\nfunc main() {\n" + "\tprintln(0)\n".repeat(200) + "}\n";

    assertThat(
            failure(
                new Finding(
                    "sh4", Samples.RULE, Verdict.FAIL, "", program, 104, "wrong", "", "", "")))
        .containsSubsequence("… 70 lines", "▸ println(0)      wrong", "… 90 lines");
  }

  @Test
  void escapeCodesAndCiCommandsStayText() {
    Run run = Samples.withMarkup();

    Ran rest =
        Ran.printing(
            console -> {
              ProgressText progress =
                  new ProgressText(console, 1, Optional.of(Duration.ofMinutes(1)));
              progress.announce(run, 1);
              progress.found(run.report().findings().get(0));
              new SummaryText(console, run).print();
            });

    assertThat(List.of(failure(run.report().findings().get(0)), rest.out(), rest.err()))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains("\\x1b[2J")
                    .doesNotContain("\033", "\r", "\0", "\u202e")
                    .doesNotContainPattern("(?m)^\\s*::"));
  }

  @Test
  void theSummaryIsByFamilyAndTargetAndSaysWhatWasLeftOut() {
    Run run =
        Samples.run(
            Samples.result("go", "map.nil.read", Verdict.PASS),
            Samples.result("go", "map.nil.write", Verdict.PASS),
            Samples.result("go", "layout.size", Verdict.PASS),
            Samples.clean(
                "tiny",
                "map.nil.read",
                30,
                "ran 30 of 1000 tries: too slow",
                new Unjudged(false, "too slow", 970)),
            Samples.result("tiny", "map.nil.write", Verdict.FAIL),
            Samples.result("tiny", "layout.size", Verdict.SKIPPED));

    assertThat(Ran.printing(console -> new SummaryText(console, run).print()).out())
        .isEqualTo(
            """
                      go       tiny
            map.nil   2 pass   1 pass, 1 fail
            layout    1 pass   1 skipped
            all       3 pass   1 pass, 1 fail, 1 skipped

            tiny   layout.size skipped: the target claims no profile
            tiny   970 tries not run in map.nil.read: too slow

            1 fault found: 3 rules, 4,030 tries, 970 not run, seed 7.
            """);
  }

  @Test
  void aDeviationIsAlwaysShownAndFailsOnlyAStrictRun() {
    Run run = Samples.run(Samples.result("tiny", Samples.RULE, Verdict.DEVIATION));

    assertThat(run.news()).hasSize(1);
    assertThat(run.exitStatus() + " " + run.conclusion()).isEqualTo("0 Conforms; 1 deviation");
    assertThat(run.strictly().exitStatus() + " " + run.strictly().conclusion())
        .isEqualTo("1 1 fault found");
  }

  @Test
  void aLogGetsAPlainLineNowAndThen() {
    Ran ran =
        Ran.printing(
            console -> {
              ProgressText progress = new ProgressText(console, 1, Optional.empty());
              IntStream.rangeClosed(1, 59)
                  .forEach(second -> progress.show(QUARTER, Duration.ofSeconds(second)));
            });

    assertThat(ran.err()).isEqualTo(" 25%  0:30  12,345 programs  map.nil.read\n");
  }

  @Test
  void aTerminalGetsOneLineThatIsRedrawn() {
    Ran ran =
        Ran.printing(
            true,
            console ->
                new ProgressText(console, 1, Optional.empty())
                    .show(QUARTER, Duration.ofSeconds(3)));

    assertThat(ran.err())
        .isEqualTo("\r\033[K████░░░░░░░░░░░░  25%  0:03  12,345 programs  map.nil.read");
  }

  @Test
  void aDifferenceIsShownSideBySide() {
    Difference difference =
        new Difference(
            Samples.RULE,
            Difference.Kind.VIOLATION_BY_B,
            12,
            Samples.PROGRAM.replace("\t", "").replace(" = ", "="),
            new Difference.Side(
                "go", new Transcript("1\n7\n", Ending.RETURNED, ""), Verdict.PASS, ""),
            new Difference.Side(
                "tiny",
                new Transcript("1\n2\n", Ending.PANICKED, ""),
                Verdict.FAIL,
                "printed \"2\", want \"7\""));

    assertThat(
            Ran.printing(console -> new DifferenceText(console).print(List.of(difference))).out())
        .isEqualTo(
            """
            violation by tiny  slice.alias.write-is-shared  (12 programs)

                  a := []int{1, 2}
                  a[1:][0] = 7
                  println(a[1])

                    go       tiny
                  │ 1    │   1
                  │ 7    ≠   2
                  │      ≠   (panicked)
                ▸ tiny: printed "2", want "7"

            violation by tiny   12 programs   in 1 rule

            """);
  }
}
