package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real implementations, some with a fault put in, get the verdict that they deserve. */
class VerdictsTest {
  private static final String COPY = " --target mock --threads 1 --tries 8 --rule slice.copy.count";

  private Project project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) {
    project = new Project(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "z := 0.0; m := map[float64]int{z / z: 1}; println(len(m)); println(cap([]int{1: 0})) # s/^2$/3/",
        "x := 2.5; println(x) # s/^+2.5.*/NaN/",
        "x := 2.5; println(x / 1e7) # s/^+2.5.*/-7.000000e-007/",
        "x := 2.5; println(complex(x, 1)) # s/^(+2.5.*/garbage/",
        "var s []int; for i := 0; i < 5; i++ { s = append(s, i) }; _ = cap(s); println(s[4], 6) # s/^4 6$/77777 6/"
      })
  void aWrongLineFails(String statements, String edit) {
    project.goThrough("sed '" + edit + "'");
    project.program(statements);

    assertThat(project.goconform("run @prog.go --target mock").exited(1).err())
        .startsWith("FAIL")
        .contains("Go 1.24");
  }

  @Test
  void aProgramsOwnTextIsNeverTakenForADeath() {
    Project.go("1.24");
    for (String statements :
        List.of(
            "println(\"fatal error: disk is full\"); println(\"next\"); panic(\"stop\")",
            "println(\"x\"); panic(\"fatal error: bad state\")",
            "println(\"runtime: 12 ms\"); var s []int; println(s[0])",
            "println(\"panic: no\"); panic(\"out of memory, panic: twice\")",
            "s := \"@gocon\"; println(s + \"form begin 0 @\")",
            "s := \"0123456789\"; for i := 0; i < 10; i++ { s += s }; for i := 0; i < 2000; i++ { println(s) }")) {
      project.program(statements);
      assertThat(project.goconform("run @prog.go --target go:1.24").err())
          .as(statements)
          .startsWith("PASS");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"go:1.24", "reference", "sh4"})
  void aPanicKeepsItsLetters(String target) {
    Project.go("1.24");
    project.program("panic(\"größe überschritten: out of memory\")");

    assertThat(project.goconform("run @prog.go --target " + target).exited(0).err())
        .contains("größe überschritten");
  }

  @Test
  void fusionAcrossStatementsIsLegal() {
    Project.needs("qemu-aarch64");
    project.mock(
        "build = ['%s', 'build', '-o', '{binary}', '{source}']\nrun = ['qemu-aarch64', '{binary}']\nlanguage = '1.24'\nenv = { GOARCH = 'arm64', GOROOT = '' }"
            .formatted(Project.go("1.24")));
    project.write(
        "prog.go",
        "package main\n\nvar x, y, z = 0.1, 10.0, -1.0\n\nfunc main() {\nt := x * y\nr := t + z\nprintln(r == 0)\n}\n");

    assertThat(project.goconform("run @prog.go --target mock").exited(0).out())
        .isEqualTo("false\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {"$0 = 9 $0 # wrong output", "exit 1 # crash"})
  void aFaultThatShowsOnlyInABatchIsAFindingWithThatBatch(String harm, String symptom) {
    project.goThrough(
        "if grep -q 'func word()' \"$2\"; then cat; else awk '/^@goconform begin/ { n++ } n > 1 && !/^@goconform/ { "
            + harm
            + " } { print }' || kill -SEGV $$; fi");

    project.goconform("check" + COPY).exited(1);

    assertThat(project.read("failures/slice.copy.count.go"))
        .contains("// cause:   " + symptom, "// batch:   2 programs");
    project.goconform("run @failures/slice.copy.count.go --target mock").exited(1);
  }

  @Test
  void aSmallProgramThatRunsOutOfMemoryFails() {
    project.yaegiAfter(
        "if grep -q 'copy(' \"$1\"; then echo 'fatal error: out of memory' >&2; exit 2; fi",
        "language = '1.18'\nbatch = 1");

    assertThat(project.goconform("check" + COPY).exited(1).out()).contains("ran out of memory");
  }

  @Test
  void anInterpretersOwnMessageIsShownAndIsPartOfTheCause() {
    project.yaegiAfter(
        "if grep -q 'copy(' \"$1\"; then echo 'größe: copy is not implemented' >&2; exit 3; fi",
        "language = '1.18'");

    assertThat(project.goconform("check" + COPY).exited(1).out())
        .contains("crashed: größe: copy is not implemented");
    assertThat(project.read("failures/slice.copy.count.go"))
        .contains("// cause:   crash (copy is not implemented)");
  }

  @Test
  void aKnownFailureHidesNoNewOne() {
    String rules =
        " --target mock --tries 30 --rule string.literal.byte-escapes --rule program.arithmetic --expectations @known";
    String old = "sed -i -E 's/\\\\x[89a-f]/\\\\x7/g' \"$2\"\n";
    String build = "exec " + Project.go("1.24") + " build -o \"$1\" \"$2\"\n";
    project.mock(
        "build = ['sh', 'build.sh', '{binary}', '{source}']\nrun = ['{binary}']\nlanguage = '1.24'\nenv.GOROOT = ''");
    project.write("build.sh", old + build);
    project.goconform("expect" + rules).exited(0);
    project.goconform("check" + rules).exited(0);

    project.write(
        "build.sh", old + "sed -i -E 's/^(\\s*[vg][0-9]\\w*)\\+\\+$/\\1--/' \"$2\"\n" + build);

    assertThat(project.goconform("check" + rules).exited(1).out())
        .contains("not recorded as failing");
  }

  @Test
  void logsGiveOneVerdictInAnyOrder() {
    project
        .goconform(
            "export --language 1.18 --word-size 64 --recover --rule slice.copy.count --tries 2 --out @export")
        .exited(0);
    String good = project.goconform("run @export/conform-001.go").out();
    project.write("good.log", good);
    project.write("bad.log", good.replace("@< ", "@< 9"));
    project.write(
        "oom.log",
        good.replaceFirst("(?s)@< .*?(?=@goconform begin)", "fatal error: out of memory\n"));

    project.goconform("judge @good.log --from @export").exited(0);
    for (String logs :
        List.of("@good.log @bad.log", "@bad.log @good.log", "@oom.log", "@oom.log @good.log")) {
      project.goconform("judge " + logs + " --from @export").exited(1);
    }
  }

  @Test
  void aJudgedLogIsHeldToItsProfile() {
    project
        .goconform(
            "export --language 1.18 --word-size 32 --profile libgodc --rule slice.growth.one-at-a-time --tries 9 --out @export")
        .exited(0);
    project.write("right.log", project.goconform("run @export/conform-001.go").out());
    project.write(
        "other.log",
        project.goconform("run @export/conform-001.go --target reference:gc-1.18-32").out());

    project.goconform("judge @right.log --from @export").exited(0);
    project.goconform("judge @right.log @other.log --from @export").exited(1);
  }
}
