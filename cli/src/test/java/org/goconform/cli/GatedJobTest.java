package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.goconform.cli.report.Text;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Executables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/ci.md}. */
class GatedJobTest {
  @Test
  void threeCommandsLeadFromRedToGreen(@TempDir Path folder) throws IOException {
    assumeTrue(Executables.find("yaegi").isPresent(), "needs yaegi");
    List<String> commands =
        Files.readString(Path.of("../docs/ci.md")).split("(?m)^```.*\n")[1].lines().toList();

    List<Ran> runs = commands.stream().map(line -> follow(line, folder)).toList();

    assertThat(runs).map(Ran::status).containsExactly(1, 0, 0);
    assertThat(runs.get(2).out()).contains("expected-failure", "No new violation");
  }

  /** Runs a line of the page, on one family and with few tries to keep the test short. */
  private static Ran follow(String line, Path folder) {
    String arguments = line.replaceAll("^goconform | *#.*", "") + " --rule map.nil.* --tries 30";
    return Ran.of(Ran.process(folder, (Object[]) arguments.split(" ")));
  }

  /** The implementation is yaegi behind a script, which one commit of eight makes ignore a copy. */
  @Test
  void theBisectRecipeFindsTheCommitThatBrokeARule(@TempDir Path folder) throws IOException {
    Project.needs("yaegi");
    Project.needs("git");
    Project project = new Project(folder.resolve("repository"));
    List<String> blocks = List.of(Files.readString(Path.of("../docs/ci.md")).split("(?m)^```.*\n"));
    project.write(
        "bisect.sh",
        blocks.stream()
            .filter(block -> block.contains("exit 125"))
            .findFirst()
            .orElseThrow()
            .replace("--rule \"$1\"", "--rule \"$1\" --tries 5"));
    project.write(
        "goconform.toml",
        "[targets.new]\nrun = ['sh', 'built.sh', '{source}']\nlanguage = '1.18'\n[targets.old]\nkind = 'yaegi'\n");
    CloneLauncherTest.script(
        folder.resolve("bin/goconform"),
        "exec "
            + Ran.process(folder).command().stream()
                .map(Text::shellWord)
                .collect(Collectors.joining(" "))
            + " \"$@\"");
    CloneLauncherTest.script(
        folder.resolve("bin/make"), "! grep -q unfinished source.sh && cp source.sh built.sh");
    StringBuilder history =
        new StringBuilder(
            "git init -q . && git config user.name test && git config user.email test@example.invalid\n");
    for (int commit = 1; commit <= 8; commit++) {
      project.write(
          "v" + commit,
          "# "
              + commit
              + (commit == 4 ? " unfinished\n" : "\n")
              + (commit >= 6 ? "sed -i -E 's/copy\\((\\w+), /copy(\\1[:0], /' \"$1\"\n" : "")
              + "exec yaegi run \"$1\"\n");
      history.append(
          "cp v%1$d source.sh && git add source.sh && git commit -qm 'change %1$d' && git tag v%1$d.0\n"
              .formatted(commit));
    }
    String recipe =
        blocks.stream().filter(block -> block.contains("git bisect run")).findFirst().orElseThrow();
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-ec", history + recipe).directory(project.folder().toFile());
    shell
        .environment()
        .merge("PATH", folder.resolve("bin").toString(), (rest, ours) -> ours + ":" + rest);

    assertThat(Ran.of(shell).exited(0).out())
        .containsPattern("(?s)is the first bad commit.*change 6");
  }

  @Test
  void theWorkflowPassesActionlint() {
    Optional<Path> actionlint =
        Executables.find("actionlint")
            .or(() -> Executables.at(Cache.folder().resolve("actionlint/bin/actionlint")));
    assumeTrue(actionlint.isPresent(), "needs actionlint");

    Ran.of(
            new ProcessBuilder(
                actionlint.get().toString(), "../examples/github-actions/conformance.yml"))
        .exited(0);
  }
}
