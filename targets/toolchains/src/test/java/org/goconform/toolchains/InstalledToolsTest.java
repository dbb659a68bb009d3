package org.goconform.toolchains;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.toolchains.Samples.brief;
import static org.goconform.toolchains.Samples.file;
import static org.goconform.toolchains.Samples.main;
import static org.goconform.toolchains.Samples.panicking;
import static org.goconform.toolchains.Samples.printing;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.Program;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Executables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real implementations, where they are installed. */
class InstalledToolsTest {
  private static final String CONFIG =
      """
      go386 = { kind = "go:1.24", env.GOARCH = "386" }
      yaegi.timeout = 1
      misnamed = { kind = "go:1.26.3", profile = "gc-1.23" }
      measuring = { kind = "gccgo", directives = ["layout"] }
      boasting = { kind = "yaegi", directives = ["heap"] }

      [compiled]
      build = ["gccgo", "-o", "{binary}", "{source}"]
      run = ["{binary}"]
      language = "1.18"
      recover = false

      [emulated]
      build = ["gccgo", "-o", "{dir}/a.out", "{source}"]
      run = ["sh", "-c", "echo booting; $0/a.out 2>&1 | sed 's/$/\\r/'; echo halted", "{dir}"]
      language = "1.18"
      recover = false

      [narrow]
      run = ["yaegi", "{source}"]
      language = "1.18"
      word-size = 32

      [newest]
      build = ['%s', "build", "-o", "{binary}", "{source}"]
      run = ["{binary}"]
      env.GOROOT = ""
      """
          .formatted(Cache.folder().resolve("go-1.26.3/bin/go"));

  static Target open(String name, String tools) {
    assumeInstalled(tools);
    return Targets.discover(
            new Config(Path.of(""), Profiles.BUILT_IN, TomlFile.parse("t.toml", CONFIG)))
        .open(name);
  }

  private static void assumeInstalled(String tools) {
    for (String tool : tools.split(" ")) {
      Path cached = Cache.folder().resolve(tool).resolve("bin/go");
      assumeTrue(Executables.find(tool).or(() -> Executables.at(cached)).isPresent(), tool);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "go:1.14, go-1.14, 1.14, 64",
    "go386, go-1.24, 1.24, 32",
    "wasm:1.18, go-1.18 node, 1.18, 64",
    "gccgo, gccgo, 1.18, 64",
    "yaegi, yaegi, 1.18, 64",
    "compiled, gccgo, 1.18, 64",
    "emulated, gccgo sh sed, 1.18, 64"
  })
  void aBatchShowsWhatItsProgramsShowAlone(String name, String tools, String language, int bits) {
    Program early =
        file("var a = f()\n\nfunc f() int { println(3); return 4 }\nfunc main() { println(a) }");
    try (Target target = open(name, tools)) {
      assertThat(target.info().language()).hasToString(language);
      assertThat(target.info().word().bits()).isEqualTo(bits);
      assertThat(brief(target.run(List.of(printing(1), panicking(2), early, printing(5)), 0)))
          .containsExactly("RETURNED 1", "PANICKED 2", "RETURNED 3 4", "RETURNED 5");
      assertThat(brief(target.run(List.of(panicking(2)), 0))).containsExactly("PANICKED 2");
    }
  }

  @ParameterizedTest
  @CsvSource({"go:1.14, go-1.14", "go:1.24, go-1.24", "go386, go-1.24", "gccgo, gccgo"})
  void theProfileHasTheRealCapacities(String name, String tools) {
    String grow =
        """
        var sink []%1$s

        func main() {
        \tfor n := 0; n < 9000; n += 1 + n/16 {
        \t\tfor _, more := range []int{1, 2, n / 2, n, n + 1} {
        \t\t\tsink = make([]%1$s, n-n/8, n)
        \t\t\tsink = append(sink, make([]%1$s, n/8+more)...)
        \t\t\tprintln(cap(sink))
        \t\t}
        \t}
        }
        """;
    List<Program> programs =
        Stream.of("byte", "[3]byte", "int64", "*int", "string", "[5]*int", "struct{}")
            .map(type -> file(grow.formatted(type)))
            .toList();
    try (Target target = open(name, tools)) {
      Target model = ReferenceTarget.of("model", target.info().profile().orElseThrow());

      assertThat(brief(target.run(programs, 0))).isEqualTo(brief(model.run(programs, 0)));
    }
  }

  /** Go 1.14 gets the argument wrong only on the path with the write barrier. */
  @ParameterizedTest
  @CsvSource({"go:1.14, go-1.14, true", "go:1.24, go-1.24, false", "go386, go-1.24, false"})
  void aFaultThatNeedsTheCollectorMarkingShowsOnEveryRun(String name, String tools, boolean has) {
    Program copying =
        file(
            """
            type Link struct {
            \tA int
            \tB *int
            }

            var a [2]Link

            //go:noinline
            func build() [2]Link { return [2]Link{{1, nil}, {2, nil}} }

            func main() {
            \ta = build()
            \tfunc(b [2]Link, p *[2]Link) {
            \t\tp[1].A = 3
            \t\tfor _, v := range b {
            \t\t\tprintln(v.A)
            \t\t}
            \t}(*&a, &a)
            }
            """);
    Program littering =
        file(
            "var s []*int\n\nfunc main() {\nfor i := 0; i < 2000; i++ {\ns = make([]*int, 1000)\n}\n}");
    try (Target target = open(name, tools)) {
      Stream<Transcript> runs =
          Stream.of(List.of(copying), List.of(panicking(1), littering, copying))
              .flatMap(programs -> target.repeat(programs, 10, 0).stream())
              .map(run -> run.get(run.size() - 1));

      assertThat(runs).hasSize(20).allMatch(run -> run.output().equals("1\n2\n") != has);
    }
  }

  @Test
  void yaegiSurvivesARefusalACrashAndAHang() {
    List<Program> programs =
        List.of(
            main("for {\n}"),
            printing(1),
            main("s := []int{}\nprintln(len(append(s, nil...)))"),
            main(
                "var p *[2]int\nprintln(len(p[:]), 1<<3.0>>uint64(len(p)))\nconst c = len([2]int{})\nvar a [c]int\nprintln(len(a))"),
            printing(2));
    try (Target yaegi = open("yaegi", "yaegi")) {
      List<String> together = brief(yaegi.run(programs, 0));

      assertThat(together).startsWith("TIMED_OUT", "RETURNED 1", "CRASHED").endsWith("RETURNED 2");
      assertThat(together.subList(3, 4)).isEqualTo(brief(yaegi.run(programs.subList(3, 4), 0)));
    }
  }

  @Test
  void aWrongWordSizeIsAnErrorAndNotAFailingRule() {
    assumeInstalled("yaegi");

    assertThatThrownBy(() -> open("narrow", "yaegi"))
        .hasMessageEndingWith("an int has 64 bits on this target");
  }
}
