package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.goconform.spec.Cache;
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
