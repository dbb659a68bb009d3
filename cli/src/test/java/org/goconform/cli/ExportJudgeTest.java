package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.cli.Ran.goconform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportJudgeTest {
  @TempDir Path folder;
  private String log = "";

  /** The reference plays the board. */
  @BeforeEach
  void exportAndRun() {
    goconform(
            "export",
            "--language",
            "1.22",
            "--word-size",
            32,
            "--recover",
            "--rule",
            Samples.RULE,
            "--tries",
            4,
            "--out",
            folder)
        .exited(0);
    log = goconform("run", folder.resolve("conform-001.go")).out();
  }

  private Ran judge(String captured) throws IOException {
    Path file = Files.writeString(folder.resolve("serial.log"), captured);
    return goconform(
        "judge",
        file,
        "--from",
        folder,
        "--json",
        folder.resolve("r.json"),
        "--failures",
        folder.resolve("failures"));
  }

  @Test
  void aWholeLogConformsThroughNoiseAndCrlf() throws IOException {
    assertThat(judge("booting...\r\n" + log.replace("\n", "\r\n")).exited(0).out())
        .contains("Conforms: 1 rule, 4 tries");
  }

  @Test
  void aLogThatIsCutOffIsNoPassAnywhere() throws IOException {
    Ran ran = judge(log.substring(0, log.length() * 2 / 3)).exited(2);

    assertThat(ran.err()).contains("conform-001.go", "cut off");
    assertThat(ran.out()).contains("Incomplete").doesNotContain("Conforms");
    goconform("merge", folder.resolve("r.json")).exited(2);
  }
}
