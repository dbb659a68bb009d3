package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.goconform.cli.report.JsonReport;
import org.goconform.runner.results.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The archive's launcher, with a stand-in for Java. */
@DisabledOnOs(OS.WINDOWS)
class JvmLauncherTest {
  @TempDir Path folder;

  private Ran launch(String java, String arguments) throws IOException {
    return launch(java, arguments, "");
  }

  private Ran launch(String java, String arguments, String javaOptions) throws IOException {
    CloneLauncherTest.script(folder.resolve("jdk/bin/java"), java);
    Files.copy(
        Path.of("src/main/dist/lib/refuse.sh"),
        Files.createDirectories(folder.resolve("lib")).resolve("refuse.sh"));
    Path launcher = Files.createDirectories(folder.resolve("bin")).resolve("goconform");
    Files.copy(
        Path.of("src/main/dist/bin/goconform"), launcher, StandardCopyOption.COPY_ATTRIBUTES);
    ProcessBuilder builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments.split(" ")))
                .toList());
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.environment().put("GOCONFORM_CACHE", folder.resolve("cache").toString());
    builder.environment().put("GOCONFORM_JAVA_OPTIONS", javaOptions);
    return Ran.of(builder.directory(folder.toFile()));
  }

  @ParameterizedTest
  @CsvSource({
    "check, true, false",
    "check --seed 2 --strict, true, false",
    "check --rule map, false, false",
    "check --target=go, false, false",
    "check --tries 9999 --seed 123456, false, false",
    "check --tries 10000, true, true",
    "check --target sh4:x.a --time 10m, true, true",
    "diff --time=90s --target yaegi, true, true",
    "run x.go --target sh4, false, false"
  })
  void aLargeRunOptimisesAndALongOneTakesItsHeapAtOnce(
      String arguments, boolean optimises, boolean isLong) throws IOException {
    String command = launch("echo \"$@\"", arguments).exited(0).out();

    assertThat(command).endsWith("goconform.jar " + arguments + "\n");
    assertThat(command.contains("TieredStopAtLevel=1")).isNotEqualTo(optimises);
    assertThat(command.contains("AlwaysPreTouch")).isEqualTo(isLong);
  }

  @Test
  void anOptionThatJavaRefusesIsNotTakenForAViolation() throws IOException {
    String java = "case $* in *-Xmx2gb*) echo Invalid maximum heap size >&2; exit 1 ;; esac";

    assertThat(launch(java, "check", "-Xmx2gb").exited(2).err())
        .contains("GOCONFORM_JAVA_OPTIONS", "Invalid maximum heap size");
  }

  @ParameterizedTest
  @CsvSource({"1", "101", "139"})
  void execOptimisesAndPassesOnAnyStatus(int status) throws IOException {
    Ran ran =
        launch("case $* in *' exec x.go') echo \"$@\"; exit " + status + " ;; esac", "exec x.go");

    assertThat(ran.exited(status).out())
        .contains("-jar")
        .doesNotContain("TieredStopAtLevel", "goconform.launcher");
  }

  @Test
  void aJavaThatIsTooOldIsNotTakenForAViolation() throws IOException {
    assertThat(launch("exit 1", "check").exited(2).err()).contains("needs Java 17 or later");
  }

  @ParameterizedTest
  @CsvSource({"exit 0, 0", "exit 101, 1", "exit 2, 2", "exit 1, 2", "kill -ABRT $$, 2"})
  void onlyGoconformItselfCanReportAViolation(String ending, int status) throws IOException {
    assertThat(launch("case $* in *' check') " + ending + " ;; esac", "check").status())
        .isEqualTo(status);
  }

  @Test
  void aJavaThatCannotStartLeavesNoGreenReportAndEveryInput() throws IOException {
    String green = JsonReport.of(Samples.run(Samples.result("tiny", Samples.RULE, Verdict.PASS)));
    Path stale = Files.writeString(folder.resolve("stale.json"), green);
    Path input = Files.writeString(folder.resolve("input.json"), green);
    Path notes = Files.writeString(folder.resolve("notes.md"), "mine");

    launch("exit 1", "merge input.json --json=stale.json --junit ./input.json --markdown notes.md")
        .exited(2);

    assertThat(stale).doesNotExist();
    assertThat(input).hasContent(green);
    assertThat(notes).hasContent("mine");
  }
}
