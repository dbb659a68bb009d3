package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.cli.Ran.goconform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
  @TempDir Path folder;

  private Path program(String body) throws IOException {
    return Files.writeString(
        folder.resolve("p.go"), "package main\n\nfunc main() {\n" + body + "\n}\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"reference", "sh4"})
  void outputGoesToStandardOutputAndTheVerdictToStandardError(String target) {
    String file = "src/main/dist/examples/alias.go";

    assertThat(goconform("run", file, "--target", target))
        .isEqualTo(new Ran(0, "999 60 4 4\ntotal 2\n", "PASS  " + file + "  on " + target + "\n"));
  }

  @Test
  void printsTheBytesThatTheProgramPrints() throws IOException {
    assertThat(goconform("run", program("println(\"héllo, 世界\")")).out()).isEqualTo("héllo, 世界\n");
  }

  @Test
  void aFileFromWindowsReadsLikeAnyOther() throws IOException {
    Path file =
        Files.writeString(folder.resolve("P.GO"), "\ufeff" + Samples.PROGRAM.replace("\n", "\r\n"));

    assertThat(goconform("run", file).exited(0).out()).isEqualTo("7\n");
  }

  @Test
  void aPanicThatGoRequiresConforms() throws IOException {
    Ran ran = goconform("run", program("var m map[int]int\nprintln(len(m))\nm[0] = 1")).exited(0);

    assertThat(ran.out()).isEqualTo("0\n");
    assertThat(ran.err()).contains("it panics, as it should", "nil map");
  }

  @Test
  void aViolationExitsWithOne() throws IOException {
    Ran ran = goconform("run", program("println(1)"), "--target", "faulty:println").exited(1);

    assertThat(ran.err())
        .startsWith("CRASH")
        .contains("│ ::error::x", "\\x1b[2J")
        .doesNotContain("\033");
  }

  @Test
  void whatIsOutsideTheSubsetIsRefusedWithItsPlace() throws IOException {
    Path file = Files.writeString(folder.resolve("n.go"), "package main\n\nimport \"net\"\n");

    assertThat(goconform("run", file).exited(2).err())
        .startsWith("goconform: " + file + ":3:8: ")
        .hasLineCount(1);
  }

  @Test
  void aProgramThatNeverEndsIsNotAPass() throws IOException {
    assertThat(goconform("run", program("for {}")).status()).isEqualTo(2);
  }

  @Test
  void traceShowsTheCallsIntoTheRuntime() throws IOException {
    Path file = program("var s []int\ns = append(s, 1)\nprintln(cap(s))");

    Ran ran = goconform("run", file, "--target", "sh4", "--trace").exited(0);

    assertThat(ran.out()).isEqualTo("1\n");
    assertThat(ran.err()).contains("runtime.growslice");
    assertThat(goconform("run", file, "--trace").exited(2).err()).contains("such as sh4");
  }

  @Test
  void bothStreamsComeInOrderHoweverTheCommandIsSpelt() {
    String file = "src/main/dist/examples/receivers.go";
    Ran plain = goconform("run", file, "--target", "reference").exited(0);
    assertThat(plain.out())
        .startsWith("1 1 2\n{counter:{n:2} name:hits} main.named")
        .endsWith("\nhits 2\n");
    assertThat(goconform("run", "--target=reference", file)).isEqualTo(plain);
  }

  @Test
  void anExitStatusAndADeadlockThatGoRequiresConform() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("e.go"), "package main\nimport \"os\"\nfunc main() { os.Exit(3) }\n");
    assertThat(goconform("run", file).exited(0).err())
        .contains("it exits with status 3, as it should");
    assertThat(goconform("run", program("select {}")).exited(0).err())
        .contains("it deadlocks, as it should");
  }
}
