package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.terminal.Console;
import org.goconform.runner.expect.Expectations;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user has is kept, and status 1 means a violation and nothing else. */
class NothingLostTest {
  private static final String QUICK = " --target reference --rule string.length --tries 2";
  private static final String REPORTS = " --json @r.json --junit @r.xml --markdown @r.md";

  private Project project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) {
    project = new Project(folder);
  }

  @Test
  void expectKeepsWhatWasWrittenWhileItRan() {
    project.yaegiAfter(
        "if [ -f meanwhile.toml ] && grep -q append \"$1\"; then mv meanwhile.toml known.toml; fi",
        "language = '1.18'");
    String expect = "expect --target mock --threads 1 --tries 20 --expectations @";
    project.goconform(expect + "meanwhile.toml --rule map.nil.comma-ok").exited(0);
    project.write(
        "meanwhile.toml",
        project.read("meanwhile.toml").replaceAll("(?m)^reason = .*", "reason = 'MY NOTE'"));

    project.goconform(expect + "known.toml --rule slice.copy.append-own-elements").exited(0);

    assertThat(project.read("known.toml"))
        .contains(
            "MY NOTE",
            "[known.\"map.nil.comma-ok",
            "[known.\"slice.copy.append-own-elements",
            "\"map.nil.comma-ok\" = {");
  }

  @Test
  void updatesOfOneFileTakeTurns() {
    Path file = project.write("known.toml", "format = 2\n");

    IntStream.range(0, 16)
        .mapToObj(
            n ->
                CompletableFuture.runAsync(
                    () ->
                        ExpectationFiles.update(
                            file, now -> Expectations.parse("f", now.text() + "# " + n + "\n")),
                    task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(project.read("known.toml")).hasLineCount(17);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "merge @input --json @input",
        "merge @input --markdown @link",
        "check --config @input --junit @input" + QUICK,
        "check --expectations @input --json @./input" + QUICK,
        "expect --expectations @input --json @link" + QUICK
      })
  void aReportNeverOverwritesAnInput(String line) throws IOException {
    String text =
        line.startsWith("merge")
            ? JsonReport.of(Samples.everyVerdict())
            : line.contains("--config") ? "# mine\n" : "format = 2\n";
    Path input = project.write("input", text);
    Files.createSymbolicLink(input.resolveSibling("link"), input);

    assertThat(project.goconform(line).exited(2).err()).contains("would overwrite an input");
    assertThat(input).hasContent(text);
  }

  @Test
  void aReportNeverOverwritesALogOrItsExport() {
    project
        .goconform(
            "export --language 1.18 --word-size 64 --rule string.length --tries 1 --out @export")
        .exited(0);
    project.write("serial.log", "boot\n");

    for (String input : List.of("serial.log", "export/export.toml", "export/conform-001.go")) {
      assertThat(
              project
                  .goconform("judge @serial.log --from @export --json @" + input)
                  .exited(2)
                  .err())
          .contains("would overwrite an input");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check --target nope",
        "check --rule nope",
        "check --tries many",
        "check --nope",
        "merge @missing.json",
        "judge @missing.log"
      })
  void aRunThatCannotStartLeavesNoGreenReport(String line) {
    project.goconform("check" + QUICK + REPORTS).exited(0);

    project.goconform(line + REPORTS).exited(2);

    assertThat(project.read("r.json")).contains("\"complete\": false").doesNotContain("pass");
    assertThat(project.read("r.xml")).contains("<error");
    assertThat(project.read("r.md")).contains("Incomplete").doesNotContain("Conforms");
  }

  @Test
  void aRunThatCannotStartTouchesNoOtherFile() {
    Path notes = project.write("notes.md", "mine");

    project.goconform("check --target nope --markdown @notes.md").exited(2);

    assertThat(notes).hasContent("mine");
  }

  @Test
  void aReproducerThatCannotBeSavedExitsWithTwo() {
    project.write("failures", "a file");

    Ran ran =
        Ran.of(
            Ran.process(
                project.folder(),
                "check",
                "--target",
                "faulty:len",
                "--rule",
                "string.length",
                "--tries",
                2));

    assertThat(ran.exited(2).out()).contains("CRASH");
  }

  @Test
  void aStandardOutputThatCannotBeWrittenExitsWithTwo() {
    PrintStream closed =
        new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8);
    closed.close();

    assertThat(
            Main.run(
                new Console(
                    closed,
                    new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8),
                    false),
                "rules",
                "--json",
                "-"))
        .isEqualTo(2);
  }
}
