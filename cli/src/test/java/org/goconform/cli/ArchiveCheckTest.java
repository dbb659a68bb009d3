package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.cli.Ran.goconform;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.goconform.cli.report.ResultsFile;
import org.goconform.guest.images.Images;
import org.goconform.guest.images.Sh4Tools;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a runtime's archive, which is the bundled one. */
class ArchiveCheckTest {
  /** gccgo checks this bound against the capacity. */
  private static final String MISCOMPILED =
      "package main\nvar n = 1\nfunc main() { println(len(make([]int, 0, 1)[n:])) }\n";

  @TempDir Path folder;
  private String archive = "";

  @BeforeEach
  void writeTheArchive() throws IOException {
    assumeTrue(Sh4Tools.find("sh-elf-gccgo").isPresent(), "no sh-elf-gccgo");
    archive =
        Files.write(folder.resolve("mine.a"), Images.resource(Images.class, "libruntime.a"))
            .toString();
  }

  private Ran small(String command, Object... more) {
    List<Object> line = new ArrayList<>(List.of(command, "--tries", 6, "--failures", folder));
    line.addAll(List.of(more));
    return goconform(line.toArray());
  }

  private Path config(String table) throws IOException {
    return Files.writeString(
        folder.resolve("goconform.toml"), "[targets.mine]\nkind = 'sh4:mine.a'\n" + table);
  }

  @Test
  void aCheckRunsCompiledProgramsTooAndSaysWhatNeitherCalled() throws IOException {
    Path first = folder.resolve("first.json");
    Path second = folder.resolve("second.json");

    Ran ran =
        small("check", "--target", "sh4:" + archive, "--rule", "defer.order", "--json", first)
            .exited(0);
    small("check", "--target", "sh4:" + archive, "--rule", "map.nil.delete", "--json", second);

    assertThat(ran.err()).contains("pass     defer.order  on sh4-gccgo:" + archive);
    assertThat(ran.out())
        .contains("never called:", "runtime.mapdelete")
        .doesNotContain("runtime.deferreturn");
    assertThat(Schemas.violations("results", Files.readString(first))).isEmpty();
    assertThat(goconform("merge", first, second).exited(0).out())
        .contains("runtime.selectgo")
        .doesNotContain("runtime.deferreturn", "runtime.mapdelete ", "runtime.mapdelete\n");
  }

  @Test
  void theCompilersFaultsDoNotFailTheRuntime() throws IOException {
    Path file = Files.writeString(folder.resolve("bound.go"), MISCOMPILED);

    Ran check = small("check", "--target", "sh4:" + archive, "--rule", "slice.append.nothing*");

    assertThat(check.exited(0).out()).contains("the compiler's fault", "Conforms");
    assertThat(goconform("run", file, "--target", "sh4-gccgo:" + archive).exited(0).err())
        .contains("EXPECTED-FAILURE", "the compiler's fault");
    goconform("run", file, "--target", "sh4-gccgo").exited(1);
  }

  @Test
  void aConfiguredArchiveHasACompanionWithAFileOfExpectationsAndABaselineOfItsOwn()
      throws IOException {
    Path config = config("");
    Path known = folder.resolve("known.toml");
    Path json = folder.resolve("results.json");

    small(
            "expect",
            "--config",
            config,
            "--target",
            "mine",
            "--rule",
            "map.nil.read",
            "--expectations",
            known)
        .exited(0);
    small(
            "check",
            "--config",
            config,
            "--target",
            "mine",
            "--rule",
            "map.nil.read",
            "--expectations",
            known,
            "--baseline",
            "sh4:" + archive,
            "--json",
            json)
        .exited(0);

    assertThat(folder.resolve("known.compiled.toml")).content().contains("map.nil.read");
    assertThat(ResultsFile.read(json, notice -> {}).targets())
        .extracting(target -> target.name() + " against " + target.baseline())
        .containsExactly(
            "mine against sh4:" + archive, "mine+sh4-gccgo against sh4-gccgo:" + archive);
  }

  @Test
  void theCompiledProgramsCanBeTurnedOff() throws IOException {
    Ran ran =
        small(
            "check",
            "--config",
            config("compiled = false"),
            "--target",
            "mine",
            "--rule",
            "map.nil.read");

    assertThat(ran.exited(0).out()).contains("runtime.deferreturn").doesNotContain("sh4-gccgo");
  }

  @Test
  void theLinkedFileIsSavedButNeverOverAnInput() throws IOException {
    Path file =
        Files.writeString(folder.resolve("one.go"), "package main\nfunc main() { println(1) }\n");
    Path elf = folder.resolve("one.elf");

    goconform("run", file, "--target", "sh4-gccgo:" + archive, "--save-elf", elf).exited(0);

    assertThat(goconform("exec", elf).exited(0).out()).isEqualTo("1\n");
    assertThat(
            goconform("run", file, "--target", "sh4:" + archive, "--save-elf", archive)
                .exited(2)
                .err())
        .contains("would overwrite an input");
  }
}
