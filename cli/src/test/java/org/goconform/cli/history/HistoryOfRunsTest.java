package org.goconform.cli.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.cli.Samples.result;
import static org.goconform.cli.Samples.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.goconform.cli.Samples;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.Run;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryOfRunsTest {
  private static final String A = "map.nil.read";
  private static final String B = "map.nil.delete";
  private static final Run.Subject TINY = run(result("tiny", A, Verdict.PASS)).targets().get(0);

  @TempDir Path folder;

  private History read(Run... runs) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Run run : runs) {
      files.add(Files.writeString(folder.resolve(files.size() + ".json"), JsonReport.of(run)));
    }
    return History.read(files, Catalogue.bundled(), notice -> {});
  }

  private static Run with(@Nullable Verdict verdict) {
    Result steady = result("tiny", B, Verdict.CRASH);
    return verdict == null ? run(steady) : run(result("tiny", A, verdict), steady);
  }

  @ParameterizedTest
  @CsvSource({
    "PASS, PASS, no change",
    "FAIL, FAIL, no change",
    "PASS, TIMEOUT, 1 newly failing",
    "PASS, DEVIATION, 1 newly failing",
    "PASS, EXPECTED_FAILURE, 1 newly failing",
    "FAIL, PASS, 1 now passing",
    "EXPECTED_FAILURE, UNEXPECTED_PASS, 1 now passing",
    "UNEXPECTED_PASS, PASS, 1 changed otherwise",
    "FAIL, CRASH, 1 failing differently",
    "FAIL, SKIPPED, 1 no longer checked",
    "FAIL, , 1 no longer checked",
    ", FAIL, 1 newly checked and failing",
    "SKIPPED, PASS, 1 newly checked and passing",
    "SKIPPED, , 1 changed otherwise"
  })
  void namesEachChange(@Nullable Verdict before, @Nullable Verdict after, String change)
      throws IOException {
    assertThat(read(with(before), with(after)).steps(TINY))
        .map(Step::toString)
        .containsExactly(change);
  }

  @Test
  void aFaultThatWasOnlyListedAsKnownIsNeitherNewNorGone() throws IOException {
    Finding fault = Samples.finding("tiny", A, Verdict.FAIL);
    Run known = run(result(fault.as(Verdict.EXPECTED_FAILURE, "known")));

    assertThat(read(run(result(fault)), known).steps(TINY).get(0))
        .hasToString("1 changed otherwise");
  }

  @Test
  void theLastRunStandsAloneAndRunsOfOtherRulesAreJoined() throws IOException {
    History history =
        read(
            run(result("tiny", A, Verdict.FAIL)).incomplete(),
            run(result("tiny", B, Verdict.FAIL), result("other", A, Verdict.PASS)),
            run(result("tiny", A, Verdict.PASS)));

    assertThat(history.of(TINY)).map(Snapshot::complete).containsExactly(false, true);
    Report current = history.current(Catalogue.bundled()).report();
    assertThat(current.results())
        .map(one -> one.target() + " " + one.rule())
        .containsExactly("tiny " + A, "other " + A);
    assertThat(current.interrupted()).isFalse();
  }

  @Test
  void shardsAreJoinedIntoTheirRuns() throws IOException {
    Run first = shard(1, A, Verdict.FAIL);
    Run second = shard(2, B, Verdict.PASS);
    Run mended = shard(1, A, Verdict.PASS);

    assertThat(read(first, second, second, mended).steps(TINY))
        .map(Step::toString)
        .containsExactly("1 now passing");
    assertThat(read(first, mended, second, second).steps(TINY))
        .map(Step::toString)
        .containsExactly("1 now passing");
    assertThatThrownBy(() -> read(first, second, mended)).hasMessageContaining("shard 2/2");
  }

  private static Run shard(int index, String rule, Verdict verdict) {
    Run whole = run(result("tiny", rule, verdict));
    return new Run(whole.report(), whole.targets(), false, new Shard(index, 2), "plan");
  }

  @Test
  void tellsWhenTheRunsTriedOtherPrograms() throws IOException {
    Run few = run(Samples.clean("tiny", A, 5, ""));

    assertThat(read(few, few, with(Verdict.PASS)).steps(TINY))
        .map(Step::triesDiffer)
        .containsExactly(true, false);
  }

  @Test
  void tellsWhenAnotherGoconformMadeARun() throws IOException {
    String json = JsonReport.of(with(Verdict.PASS));
    Path old =
        Files.writeString(folder.resolve("old.json"), json.replaceFirst("\"edition\": \\d+,", ""));
    Path now = Files.writeString(folder.resolve("new.json"), json);

    History history = History.read(List.of(old, now), Catalogue.bundled(), notice -> {});

    assertThat(history.steps(TINY)).map(Step::triesDiffer).containsExactly(true);
  }
}
