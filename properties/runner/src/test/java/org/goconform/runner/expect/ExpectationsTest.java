package org.goconform.runner.expect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.runner.Faulty.COPIES_NOTHING;
import static org.goconform.runner.Faulty.IGNORES_DELETE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.goconform.runner.Faulty;
import org.goconform.runner.Options;
import org.goconform.runner.Samples;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationsTest {
  private static final Options RULES = Samples.options(Samples.MIXED, Samples.COPY);
  private static final Faulty FIXED = new Faulty("t", 1);
  private static final Faulty ONE_FAULT = new Faulty("t", 1, IGNORES_DELETE);
  private static final Faulty TWO_FAULTS = new Faulty("t", 1, IGNORES_DELETE, COPIES_NOTHING);

  private static Expectations update(Expectations old, Target target, Options options) {
    return Samples.expect(old, target, options);
  }

  private static List<Verdict> verdicts(Target target, Options options, Expectations known) {
    return Samples.run(target, options, known).results().stream().map(Result::verdict).toList();
  }

  @Test
  void anUpdateHasOneEntryForEachCauseAndTurnsTheRunGreenOnAnySeed() {
    Expectations known = update(Expectations.NONE, TWO_FAULTS, RULES);

    assertThat(known.entries()).hasSize(2);
    for (long seed = 1; seed <= 3; seed++) {
      assertThat(verdicts(TWO_FAULTS, RULES.withSeed(seed), known))
          .containsOnly(Verdict.EXPECTED_FAILURE);
    }
    assertThat(update(known, TWO_FAULTS, RULES).text()).isEqualTo(known.text());
  }

  @Test
  void anEntryDoesNotHideANewFaultInItsOwnRuleAndItsOwnPrograms() {
    Options mixed = Samples.options(Samples.MIXED);
    Expectations known = update(Expectations.NONE, ONE_FAULT, mixed);

    Report report = Samples.run(TWO_FAULTS, mixed, known);

    assertThat(report.findings())
        .extracting(Finding::verdict)
        .containsExactly(Verdict.FAIL, Verdict.EXPECTED_FAILURE);
    assertThat(report.findings().get(0).program()).contains("copy(").doesNotContain("delete(");
    assertThat(report.exitStatus(false)).isEqualTo(1);
  }

  @Test
  void triesThatFailAsTheyDidAtTheUpdateAreNotShrunkAgain() {
    Options mixed = Samples.options(Samples.MIXED).withTries(10);
    Expectations known = update(Expectations.NONE, ONE_FAULT, mixed);
    Faulty counted = new Faulty("t", 1, IGNORES_DELETE);

    assertThat(verdicts(counted, mixed, known)).containsExactly(Verdict.EXPECTED_FAILURE);
    assertThat(counted.batches()).hasSizeLessThanOrEqualTo(10 + known.entries().size());
  }

  @Test
  void deletingAnEntryByHandBringsItsFailureBack() {
    String text = update(Expectations.NONE, TWO_FAULTS, RULES).text();
    String lessOne = text.replaceFirst("(?s)\\[known\\..*?\n'''\n", "");

    Report report = Samples.run(TWO_FAULTS, RULES, Expectations.parse("f", lessOne));

    assertThat(report.findings())
        .extracting(Finding::verdict)
        .contains(Verdict.FAIL, Verdict.EXPECTED_FAILURE);
  }

  @Test
  void onlyTheSavedReproducerDecidesAnUnexpectedPass() {
    Expectations known = update(Expectations.NONE, ONE_FAULT, RULES);
    Options exampleOnly = Samples.options(Samples.MIXED).withTries(1);

    assertThat(verdicts(ONE_FAULT, exampleOnly, known)).containsExactly(Verdict.EXPECTED_FAILURE);
    assertThat(verdicts(FIXED, exampleOnly, known)).containsExactly(Verdict.UNEXPECTED_PASS);
  }

  @Test
  void aFaultThatShowsOnlyNowAndThenIsStillExpected() {
    Expectations known = update(Expectations.NONE, ONE_FAULT, RULES);
    AtomicInteger runs = new AtomicInteger();
    Target flaky =
        Faulty.answering(
            new Faulty("t", 50).info(),
            program -> (runs.incrementAndGet() % 20 == 0 ? ONE_FAULT : FIXED).run(program));

    assertThat(verdicts(flaky, Samples.options(Samples.MIXED).withTries(1), known))
        .containsExactly(Verdict.EXPECTED_FAILURE);
  }

  @Test
  void anUpdateDropsWhatPassesAndKeepsEveryCommentAndReason() {
    String edited =
        update(Expectations.NONE, TWO_FAULTS, RULES)
            .text()
            .replace("[known.", "# see the tracker\n[known.")
            .replaceAll("reason = \".*delete.*\"", "reason = \"bug 12\" # since May");

    Expectations updated = update(Expectations.parse("f", edited), ONE_FAULT, RULES);

    assertThat(updated.entries()).extracting(Expectations.Entry::reason).containsExactly("bug 12");
    assertThat(updated.text()).contains("# since May");
    assertThat(updated.text().lines().filter("# see the tracker"::equals)).hasSize(2);
  }

  @Test
  void anUpdateOfSomeRulesLeavesTheEntriesOfOthers() {
    Expectations known = update(Expectations.NONE, ONE_FAULT, RULES);

    assertThat(update(known, FIXED, Samples.options(Samples.COPY)).text()).isEqualTo(known.text());
  }

  @Test
  void aBrokenLawIsNewsWhenItBreaksInFurtherWays() {
    Options growth = Samples.options(Samples.GROWTH);
    Expectations known = update(Expectations.NONE, addingOneTo("128"), growth.withTries(500));

    assertThat(verdicts(addingOneTo("128"), growth.withTries(500), known))
        .isNotEmpty()
        .doesNotContain(Verdict.FAIL);
    assertThat(verdicts(addingOneTo("128|2\\d\\d"), growth.withTries(500), known))
        .containsExactly(Verdict.FAIL);
  }

  private static Target addingOneTo(String capacities) {
    return Faulty.answering(
        FIXED.info(),
        program -> {
          Transcript right = FIXED.run(program);
          String printed = right.output().strip();
          return printed.matches(capacities + "|[1-9]")
              ? new Transcript((Integer.parseInt(printed) + 1) + "\n", Ending.RETURNED, "")
              : right;
        });
  }

  @Test
  void aFileSavedOnWindowsReadsTheSame(@TempDir Path folder) throws IOException {
    Expectations known = update(Expectations.NONE, ONE_FAULT, RULES);
    Path file =
        Files.writeString(folder.resolve("é.toml"), "\ufeff" + known.text().replace("\n", "\r\n"));

    assertThat(Expectations.read(file).text()).isEqualTo(known.text());
  }

  @Test
  void anEntryMayNameAFileBesideIt(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("bug.go"), Samples.run(ONE_FAULT, RULES).findings().get(0).reproducer());
    Path file =
        Files.writeString(folder.resolve("t.toml"), "format = 1\n[known.bug]\nfile = 'bug.go'\n");

    assertThat(verdicts(ONE_FAULT, RULES, Expectations.read(file)))
        .containsExactly(Verdict.EXPECTED_FAILURE, Verdict.PASS);
    assertThat(update(Expectations.read(file), FIXED, RULES).entries()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "format = 3 | these are from a newer one",
        "format = 2~[tries]~a = { seed = 1 } | f:3: 'tries' is not as",
        "format = 1~[known.a]~reason = 'x' | f:2: 'a' needs either",
        "format = 1~[known.a]~reson = 'x' | reason",
        "format = 1~[known.a]~reproducer = 'package main; func main() {}' | f:3: its header names no rule",
      })
  void aMistakeIsNamedWithItsLine(String text, String message) {
    assertThatThrownBy(() -> Expectations.parse("f", text.replace('~', '\n')))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining(message);
  }
}
