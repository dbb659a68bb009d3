package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.cli.Ran.goconform;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReduceCommandTest {
  private static final String PROGRAM =
      """
      package main

      func twice(n int) int { return 2 * n }

      func main() {
      \tm := map[int]int{1: twice(2)}
      \tprintln(twice(3))
      \tdelete(m, 1)
      \tprintln(len(m))
      }
      """;

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void write() throws IOException {
    file = Files.writeString(folder.resolve("p.go"), PROGRAM);
  }

  @Test
  void theReproducerGoesToStandardOutputAndFailsAgain() throws IOException {
    Ran ran = goconform("reduce", file, "--target", "faulty:delete").exited(1);
    Path reduced = Files.writeString(folder.resolve("small.go"), ran.out());

    assertThat(ran.out())
        .startsWith("// goconform reproducer")
        .contains("delete(")
        .doesNotContain("twice", "println");
    assertThat(ran.err()).contains("Reducing " + file, " 8 lines", "Reduced to 4 lines");
    assertThat(file).hasContent(PROGRAM);
    goconform("run", reduced, "--target", "faulty:delete").exited(1);
    goconform("run", reduced).exited(0);
    goconform("reduce", reduced, "--target", "faulty:delete").exited(1);
  }

  @Test
  void aProgramThatDoesNotFailIsRefused() {
    Ran ran = goconform("reduce", file, "--target", "reference").exited(2);

    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).contains("does not fail on reference");
  }

  @Test
  void aFailureThatTheBaselineSharesIsRefused() {
    Ran ran =
        goconform("reduce", file, "--target", "faulty:delete", "--baseline", "faulty:twice")
            .exited(2);

    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).contains("in the same way on the baseline");
  }

  @Test
  void anInvalidProgramIsRefusedAtItsPlace() throws IOException {
    Files.writeString(file, PROGRAM.replace("len(m)", "len(x)"));

    assertThat(goconform("reduce", file, "--target", "faulty:delete").exited(2).err())
        .contains("p.go:9:");
  }

  @Test
  void anInterruptWritesTheBestSoFar() throws Exception {
    // The unused function goes first. Then the target never answers a candidate that has a blank.
    Files.writeString(file, PROGRAM + "func unused() {}\n");
    Path out = folder.resolve("out.go");
    Process process =
        Ran.process(folder, "reduce", file, "--target", "faulty:delete,_")
            .redirectOutput(out.toFile())
            .start();
    process
        .onExit()
        .orTimeout(5, TimeUnit.MINUTES)
        .exceptionally(late -> process.destroyForcibly());
    try (BufferedReader progress = process.errorReader(StandardCharsets.UTF_8)) {
      assertThat(progress.lines().filter(line -> line.contains(" lines ")).limit(2)).hasSize(2);
      process.toHandle().destroy();

      assertThat(process.waitFor()).isEqualTo(143);
      assertThat(progress.lines()).anyMatch(line -> line.startsWith("Stopped early"));
    } finally {
      process.destroyForcibly();
    }
    assertThat(Files.readString(out)).contains("delete(").doesNotContain("unused");
    goconform("run", out, "--target", "faulty:delete").exited(1);
  }
}
