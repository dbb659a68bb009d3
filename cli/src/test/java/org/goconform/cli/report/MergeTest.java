package org.goconform.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.goconform.cli.Samples;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
  private static final Run TINY = Samples.run(Samples.result("tiny", Samples.RULE, Verdict.PASS));
  private static final Run OTHER = Samples.run(Samples.result("other", Samples.RULE, Verdict.FAIL));

  @TempDir Path folder;

  private Run merge(String... texts) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String text : texts) {
      files.add(Files.writeString(folder.resolve(files.size() + ".json"), text));
    }
    return Merge.of(files, Catalogue.bundled(), notice -> fail(notice));
  }

  private static String shard(Run run, int index, int count) {
    return JsonReport.of(
        new Run(run.report(), run.targets(), false, new Shard(index, count), "plan"));
  }

  @Test
  void joinsRunsOnSeveralTargets() throws IOException {
    Run merged = merge(JsonReport.of(TINY), "\ufeff" + JsonReport.of(OTHER).replace("\n", "\r\n"));

    assertThat(merged.targets()).extracting(Run.Subject::name).containsExactly("tiny", "other");
    assertThat(merged.exitStatus()).isEqualTo(1);
  }

  @Test
  void anUnfinishedPartLeavesTheWholeUnfinished() throws IOException {
    Run more = Samples.run(Samples.result("tiny", "layout.one-word", Verdict.PASS));

    assertThat(merge(shard(TINY, 1, 2), shard(more, 2, 2)).exitStatus()).isZero();
    assertThat(merge(shard(TINY, 1, 2), shard(more.incomplete(), 2, 2)).exitStatus()).isEqualTo(2);
  }

  @Test
  void oneTargetsShardDoesNotStandInForAnothers() {
    assertThatThrownBy(() -> merge(shard(TINY, 1, 2), shard(OTHER, 2, 2)))
        .hasMessage("shard 2/2 of the run on tiny is missing");
  }

  @Test
  void refusesWhatIsThereTwiceOrDoesNotFit() {
    assertThatThrownBy(() -> merge(shard(TINY, 1, 2), shard(TINY, 1, 2)))
        .hasMessageContaining("both shard 1/2");
    assertThatThrownBy(() -> merge(shard(TINY, 1, 2), shard(TINY, 2, 3)))
        .hasMessageContaining("different runs");
    assertThatThrownBy(() -> merge(JsonReport.of(TINY), JsonReport.of(TINY)))
        .hasMessageContaining("both have a result");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "format": 1      | "format": 2      | its format is 2
          "results"        | "rules"          | no list 'results'
          "pass"           | "fine"           | 'fine' is not a verdict
          "tries": 1000    | "tries": null    | 'tries' is missing or is not a number
          "name": "tiny"   | "name": "big"    | 'targets' lacks tiny
          "slice.alias.    | "../slice.alias. | is not a rule's id
          "millis": 40     | "millis": [      | cut off, or is not JSON
          """)
  void aDamagedFileIsRefusedWithItsNameAndTheCause(String from, String to, String cause) {
    assertThatThrownBy(() -> merge(JsonReport.of(TINY).replace(from, to)))
        .isInstanceOf(CannotRun.class)
        .hasMessageContainingAll("0.json", cause);
  }

  @Test
  void theShardsOfAHuntAddUpAndShowACommonFaultOnce() throws IOException {
    Run passing = Samples.run(Samples.result("other", Samples.RULE, Verdict.PASS));

    Run merged = merge(shard(passing, 1, 3), shard(OTHER, 2, 3), shard(OTHER, 3, 3));

    assertThat(merged.report().results())
        .singleElement()
        .satisfies(
            result -> {
              assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
              assertThat(result.tries()).isEqualTo(3000);
              assertThat(result.findings()).hasSize(1);
            });
  }
}
