package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.cli.Ran.goconform;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.cli.report.ResultsFile;
import org.goconform.cli.report.Run;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.Options;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  private static final String FAULTY = "faulty:println";

  @TempDir Path folder;

  /** Runs a command with few tries, and with all its files in the test's folder. */
  private Ran small(String command, Object... more) {
    List<Object> line =
        new ArrayList<>(
            List.of(command, "--tries", 5, "--failures", folder.resolve("saved failures")));
    line.addAll(List.of(more));
    return goconform(line.toArray());
  }

  private Path json() {
    return folder.resolve("results.json");
  }

  @Test
  void theDefaultTargetsConformWithTheDefaultSeed() throws IOException {
    Ran ran = small("check", "--rule", Samples.RULE, "--json", json()).exited(0);

    assertThat(ran.out())
        .isEqualTo(
            """
                          reference   sh4
            slice.alias   1 pass      1 pass
            all           1 pass      1 pass

            Conforms: 1 rule, 10 tries, seed 1.
            """);
    assertThat(ran.err()).contains("pass     " + Samples.RULE + "  on reference, sh4\n");
    assertThat(Schemas.violations("results", Files.readString(json()))).isEmpty();
    assertThat(folder.resolve("saved failures")).isEmptyDirectory();
  }

  @Test
  void aFailureIsSavedAndReplaysByTheCommandThatIsShown() throws IOException {
    Ran ran =
        small("check", "--target", FAULTY, "--rule", Samples.RULE, "--json", json()).exited(1);

    Path saved = folder.resolve("saved failures").resolve(Samples.RULE + ".go");
    assertThat(ran.out())
        .contains("Again:  goconform run '" + saved + "' --target " + FAULTY)
        .doesNotContain("\033");
    assertThat(saved)
        .hasContent(ResultsFile.read(json(), notice -> {}).report().findings().get(0).reproducer());
    assertThat(Schemas.violations("results", Files.readString(json()))).isEmpty();
    goconform("run", saved, "--target", FAULTY).exited(1);
    assertThat(goconform("run", saved).exited(0).err())
        .contains("replay it with --target " + FAULTY);
  }

  @Test
  void aRunThatSkipsEverythingIsNotSuccess() {
    Ran ran =
        small("check", "--target", "reference:gc-1.24", "--rule", "map.tophash.collision")
            .exited(2);

    assertThat(ran.out())
        .contains("skipped: profile gc-1.24 does not claim", "Nothing was checked");
  }

  @Test
  void jsonOnStandardOutputIsAllThatIsThere() throws IOException {
    Ran ran = small("check", "--target", FAULTY, "--rule", Samples.RULE, "--json", "-").exited(1);

    assertThat(Schemas.violations("results", ran.out())).isEmpty();
    assertThat(ran.out()).startsWith("{").endsWith("}\n");
    assertThat(ran.err()).contains("1 fault found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--json", "--junit", "--markdown"})
  void anUnwritablePathIsRefusedBeforeTheRun(String option) throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "mine");

    assertThat(small("check", option, file.resolve("below")).exited(2).err())
        .contains("is not a folder")
        .hasLineCount(1);
    assertThat(small("check", option, folder).exited(2).err())
        .contains("it is a folder")
        .hasLineCount(1);
  }

  @Test
  void aRefusedCommandLeavesOldResultsAlone() throws IOException {
    Files.writeString(json(), "old");

    small("check", "--json", json(), "--target", "sh5").exited(2);
    assertThat(small("check", "--json", json(), "--junit", json()).exited(2).err())
        .contains("two reports");

    assertThat(json()).hasContent("old");
  }

  @Test
  void coverageShowsWhatTheRulesDidNotReach() throws IOException {
    Ran ran =
        small("check", "--rule", "map.tophash.matches-hash", "--coverage", "--json", json())
            .exited(0);

    assertThat(ran.out())
        .startsWith("Not reached on sh4")
        .containsPattern("runtime.growslice +\\d+ +0% +0 of [1-9]")
        .containsPattern("runtime.mapassign\\w* +\\d+ +[1-9]\\d+%");
    assertThat(json()).content().contains("\"function\": \"runtime.growslice\"");
    assertThat(Schemas.violations("results", Files.readString(json()))).isEmpty();
    assertThat(small("check", "--target", "reference", "--coverage").exited(2).err())
        .contains("needs the target sh4");
  }

  @Test
  void aHuntPicksASeedAndPrintsIt() {
    Ran ran =
        small(
            "check",
            "--target",
            "reference",
            "--rule",
            Samples.RULE,
            "--time",
            "1s",
            "--json",
            json());

    long seed = ResultsFile.read(json(), notice -> {}).report().seed();
    assertThat(seed).isNotEqualTo(1);
    assertThat(ran.err()).contains("with seed " + seed);
  }

  @Test
  void mergedShardsEqualTheUnshardedRun() throws IOException {
    List<Object> run =
        List.of("--target", "reference", "--target", "faulty:delete", "--rule", "map.nil.*");
    Ran whole =
        small("check", Stream.concat(run.stream(), Stream.of("--json", json())).toArray())
            .exited(1);
    for (int i = 1; i <= 3; i++) {
      small(
          "check",
          Stream.concat(run.stream(), Stream.of("--shard", i + "/3", "--json", shard(i)))
              .toArray());
    }
    Path merged = folder.resolve("merged.json");

    Ran merge =
        goconform(
                "merge",
                shard(3),
                shard(1),
                shard(2),
                "--json",
                merged,
                "--failures",
                folder.resolve("saved failures"))
            .exited(1);

    assertThat(untimed(merged)).isEqualTo(untimed(json()));
    assertThat(merge.out()).isEqualTo(whole.out());
    assertThat(Schemas.violations("results", Files.readString(shard(2)))).isEmpty();
    assertThat(goconform("merge", shard(1), shard(3)).exited(2).err())
        .contains("shard 2/3", "is missing");

    small(
        "check",
        Stream.concat(run.stream(), Stream.of("--shard", "2/3", "--seed", 2, "--json", shard(2)))
            .toArray());
    assertThat(goconform("merge", shard(1), shard(2), shard(3)).exited(2).err())
        .contains("different runs");
  }

  private Path shard(int index) {
    return folder.resolve("shard-" + index + ".json");
  }

  private static JsonElement untimed(Path results) throws IOException {
    return JsonParser.parseString(
        Files.readString(results).replaceAll("\"millis\": \\d+", "\"millis\": 0"));
  }

  @Test
  void aKnownFailureIsGreenUntilItIsMendedAndCommentsSurvive() throws IOException {
    Path config =
        Files.writeString(folder.resolve("c.toml"), "[targets.board]\nkind = \"" + FAULTY + "\"\n");
    Path known = folder.resolve("known");
    Object[] board = {
      "--target", "board", "--config", config, "--rule", Samples.RULE, "--expectations", known
    };

    assertThat(small("expect", board).exited(0).out())
        .contains("board.toml with 1 entry (it had 0)");
    Path file = known.resolve("board.toml");
    Files.writeString(file, "# Reported upstream.\n" + Files.readString(file));
    assertThat(small("check", board).exited(0).out())
        .contains("1 expected-failure", "No new violation");

    Files.writeString(config, "[targets.board]\nkind = \"reference\"\n");
    assertThat(small("check", board).exited(1).out())
        .contains("UNEXPECTED-PASS", "1 expected failure gone");
    assertThat(small("expect", board).exited(0).out()).contains("0 entries (it had 1)");
    assertThat(file).content().startsWith("# Reported upstream.");
    small("check", board).exited(0);
  }

  @Test
  void diffNamesTheSideAtFault() throws IOException {
    Ran ran =
        small(
                "diff",
                "--target",
                "reference",
                "--target",
                FAULTY,
                "--rule",
                Samples.RULE,
                "--json",
                json())
            .exited(1);

    assertThat(ran.out())
        .contains("violation by " + FAULTY, "(crashed)")
        .doesNotContain("violation by reference");
    assertThat(json()).content().contains("\"kind\": \"violation-by-b\"");
    assertThat(Schemas.violations("results", Files.readString(json()))).isEmpty();
  }

  @Test
  void diffAcceptsTwoWaysOfGrowing() {
    Ran ran =
        small(
                "diff",
                "--target",
                "reference",
                "--target",
                "reference:gc-1.22-32",
                "--rule",
                "slice.growth.*")
            .exited(0);

    assertThat(ran.out()).contains("legal choice", "≠").doesNotContain("violation");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(300)
  void anInterruptedRunKeepsItsResultsAndFailures(boolean killed) throws Exception {
    Process process =
        Ran.process(
                folder,
                "check",
                "--target",
                "faulty:println,buckets",
                "--threads",
                16,
                "--tries",
                5,
                "--rule",
                Samples.RULE,
                "--rule",
                "map.tophash.matches-hash",
                "--json",
                json(),
                "--junit",
                "junit.xml")
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    try {
      Path signal = folder.resolve(killed ? "junit.xml" : "log");
      while (process.isAlive()
          && !(Files.exists(signal) && Files.readString(signal).contains(Samples.RULE))) {
        Thread.sleep(50);
      }
    } finally {
      if (killed) {
        process.destroyForcibly();
      } else {
        process.destroy();
      }
    }

    assertThat(process.waitFor()).isGreaterThan(2);
    Run kept = ResultsFile.read(json(), notice -> {});
    assertThat(kept.report().interrupted()).isTrue();
    assertThat(kept.report().results()).extracting(Result::verdict).containsExactly(Verdict.CRASH);
    assertThat(folder.resolve("failures").resolve(Samples.RULE + ".go")).exists();
    assertThat(folder.resolve("junit.xml")).content().contains("Incomplete; 1 fault found");
  }

  @Test
  void aCorpusIsRunAndMutatedAndWhatCannotRunIsNamed() throws IOException {
    Path corpus = Files.createDirectories(folder.resolve("corpus").resolve("nested"));
    Files.writeString(
        corpus.resolve("OWN.GO"),
        "package main\r\nfunc main() { s := []int{1, 2}; s[0] += s[1]; println(s[0]) }\r\n");
    Files.writeString(
        corpus.resolve("web.go"),
        "package main\nimport \"net/http\"\nfunc main() { http.Get(\"\") }\n");

    Ran ran =
        small(
                "check",
                "--target",
                "reference",
                "--rule",
                Samples.RULE,
                "--corpus",
                corpus.getParent())
            .exited(0);

    assertThat(ran.err())
        .contains("left out of the corpus", "web.go", "pass     program.mutants")
        .doesNotContain("OWN.GO");
    List<Trial> trials =
        new Corpus(corpus, Options.of(List.of()), skipped -> {})
            .trials(Catalogue.bundled().get(Corpus.RULE), 0, 20);
    assertThat(trials.get(0).source()).contains("s[0] += s[1]; println");
    assertThat(trials.stream().map(Trial::source).distinct()).hasSizeGreaterThan(10);
  }

  @Test
  void aCorpusWithoutProgramsIsRefused() {
    assertThat(small("check", "--corpus", folder).exited(2).err()).contains("has no Go program");
    assertThat(small("check", "--corpus", folder.resolve("absent")).exited(2).err())
        .contains("is not a folder");
  }
}
