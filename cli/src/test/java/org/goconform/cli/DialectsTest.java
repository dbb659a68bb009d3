package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialectsTest {
  private static final String LOOP =
      "var ps []*int\nfor i := 0; i < 2; i++ {\nps = append(ps, &i)\n}\nprintln(*ps[0], *ps[1])";

  private Project project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) {
    project = new Project(folder);
    project.program(LOOP);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "language = '1.21' # 2 2",
        "flags = ['-gcflags=-lang=go1.21'] # 2 2",
        "tries = 1 # 0 1"
      })
  void theLanguageThatGoIsSetToReachesItsCompiler(String setting, String printed) {
    Project.go("1.24");
    project.mock("kind = 'go:1.24'\n" + setting);

    assertThat(project.goconform("run @prog.go --target mock").exited(0).out())
        .isEqualTo(printed + "\n");
  }

  @Test
  void newerLoopVariablesAreProbedAndOlderOnesAreAFault() {
    project.goThrough("cat");
    project.write("goconform.toml", project.read("goconform.toml").replace("'1.24'\n", "'1.18'\n"));
    project.goconform("run @prog.go --target mock").exited(0);

    project.yaegiAfter("", "language = '1.22'");
    project.goconform("run @prog.go --target mock").exited(1);

    project.yaegiAfter("", "language = '1.22'\nlacks = ['Loop_Variables']");
    project.goconform("run @prog.go --target mock").exited(0);
    assertThat(
            project.goconform("check --target mock --rule range.fresh-variables").exited(2).out())
        .contains("'loop-variables', which the target lacks");
  }

  @Test
  void aTargetThatStatesNoReleaseIsProbedAndItsVersionIsAskedFor() {
    project.yaegiAfter("", "version = ['echo', 'mine 7.0']\nlacks = ['defer']");

    Ran ran =
        project
            .goconform("check --target mock --rule slice.copy.append-own-elements --tries 20")
            .exited(1);

    assertThat(ran.err()).contains("mine 7.0");
    assertThat(ran.out()).contains("As:     Go 1.18 without defer");
  }

  @Test
  void programsThatNeedWhatATargetLacksAreCountedAsNotRun() {
    project.yaegiAfter("", "language = '1.18'\nlacks = ['maps']");

    assertThat(
            project
                .goconform("check --target mock --rule map.nil.read --rule string.length --tries 3")
                .exited(0)
                .out())
        .contains("3 not run", "'maps', which the target lacks");
  }

  @Test
  void aReleaseNewerThanTheKnownOnesGetsTheNewestProfileAndMayMissIt() {
    Path go =
        project.write(
            "go",
            "#!/bin/sh\n[ \"$1\" != version ] || exec echo go version go1.99.0 linux/amd64\nsed -i 's/^go 1.99/go 1.17/' go.mod 2>&-\nexec "
                + Project.go("1.17")
                + " $(printf '%s\\n' \"$@\" | grep -v 'buildvcs\\|gcflags\\|ldflags')\n");
    assertThat(go.toFile().setExecutable(true)).isTrue();
    String check = "check --target go:" + go + " --rule slice.growth.one-at-a-time --tries 60";

    assertThat(project.goconform(check).exited(0).out()).contains("DEVIATION");
    project.goconform(check + " --strict").exited(1);
  }

  @Test
  void go111Runs() {
    Project.go("1.11");

    assertThat(
            project
                .goconform("check --target go:1.11 --rule slice.alias --tries 5")
                .exited(0)
                .out())
        .contains("Conforms");
  }

  @Test
  void sh4RunsTheRulesOfTheReleaseThatItJudgesBy() {
    assertThat(project.goconform("run @prog.go --target sh4").exited(0).out()).isEqualTo("0 1\n");
    assertThat(
            project
                .goconform("check --target sh4 --rule map.clear --rule range.integer --tries 5")
                .exited(0)
                .out())
        .contains("1 pass, 1 skipped")
        .doesNotContain("needs Go");
  }

  @Test
  void skipLeavesRulesOut() {
    assertThat(
            project
                .goconform("rules --rule slice.copy --skip *.overlap-* --skip SLICE.COPY.COUNT")
                .exited(0)
                .out())
        .contains("slice.copy.from-string")
        .doesNotContain("overlap-", "slice.copy.count");
    assertThat(project.goconform("check --rule slice.copy --skip slice").exited(2).err())
        .contains("every chosen rule is skipped");
    assertThat(project.goconform("check --skip slice.cpy").exited(2).err())
        .contains("did you mean");
  }
}
