package org.goconform.toolchains;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.toolchains.Samples.brief;
import static org.goconform.toolchains.Samples.file;
import static org.goconform.toolchains.Samples.printing;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports, exits and goroutines on the real implementations, where they are installed. */
class WholeLanguageTest {
  private static final Program BOTH_STREAMS =
      file(
          "import \"fmt\"\nfunc main() { println(1); fmt.Println(2); println(3); fmt.Println(4) }");

  private static final Program DEADLOCK =
      file("func main() { println(\"fatal error: mine\"); <-make(chan int) }");

  /** Its goroutine outlives it, and would print into any program that came next. */
  private static final Program LINGERING =
      file(
          """
          import "runtime"
          func main() {
          \tgo func() {
          \t\tfor i := 0; i < 5000; i++ { runtime.Gosched() }
          \t\tprintln("late")
          \t}()
          }""");

  private static final Program PATIENT =
      file(
          "import \"runtime\"\nfunc main() { for i := 0; i < 10000; i++ { runtime.Gosched() }; println(7) }");

  private static final Program PANIC_ELSEWHERE =
      file("func main() { println(8); go func() { panic(\"there\") }(); select {} }");

  private static Program exiting(int status) {
    return file(
        "import \"os\"\nfunc main() { defer println(0); println(\"panic: mine\"); os.Exit("
            + status
            + ") }");
  }

  @ParameterizedTest
  @CsvSource({
    "go:1.24, go-1.24, DEADLOCKED",
    "wasm:1.24, go-1.24 node, DEADLOCKED",
    "gccgo, gccgo, DEADLOCKED",
    "yaegi, yaegi, TIMED_OUT",
    "compiled, gccgo, DEADLOCKED"
  })
  void eachEndingBelongsToItsOwnProgram(String name, String tools, String blocked) {
    List<Program> programs =
        List.of(
            BOTH_STREAMS,
            exiting(2),
            exiting(0),
            printing(5),
            DEADLOCK,
            LINGERING,
            PATIENT,
            PANIC_ELSEWHERE,
            exiting(1),
            BOTH_STREAMS);
    List<String> right =
        List.of(
            "RETURNED 1 2 3 4",
            "EXITED panic: mine",
            "RETURNED panic: mine",
            "RETURNED 5",
            blocked + " fatal error: mine",
            "RETURNED",
            "RETURNED 7",
            "PANICKED 8",
            "EXITED panic: mine",
            "RETURNED 1 2 3 4");
    try (Target target = InstalledToolsTest.open(name, tools)) {
      List<Transcript> together = target.run(programs, 0);
      assertThat(brief(together)).isEqualTo(right);
      assertThat(together).map(Transcript::status).containsExactly(0, 2, 0, 0, 0, 0, 0, 0, 1, 0);
      assertThat(
              Stream.of(0, 1, 4)
                  .flatMap(i -> brief(target.run(List.of(programs.get(i)), 0)).stream()))
          .containsExactly(right.get(0), right.get(1), right.get(4));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "gccgo, gccgo, generics",
    "compiled, gccgo, generics",
    "emulated, gccgo sh sed, os generics",
    "yaegi, yaegi, unsafe-slice"
  })
  void whatAReleasePromisesIsProbed(String name, String tools, String lacks) {
    try (Target target = InstalledToolsTest.open(name, tools)) {
      assertThat(
              Stream.of(
                      Feature.METHODS,
                      Feature.EMBEDDING,
                      Feature.GOTO,
                      Feature.CHANNELS,
                      Feature.GOROUTINES,
                      Feature.UNSAFE,
                      Feature.FMT,
                      Feature.OS,
                      Feature.RUNTIME,
                      Feature.STRINGS,
                      Feature.UNSAFE_SLICE,
                      Feature.GENERICS)
                  .filter(feature -> !target.info().has(feature))
                  .map(Feature::toString))
          .containsExactly(lacks.split(" ", -1));
    }
  }

  /** A probe with a mistake of its own would skip rules on every target. */
  @Test
  void theNewestGoPassesEveryProbe() {
    try (Target target = InstalledToolsTest.open("newest", "go-1.26.3")) {
      assertThat(Stream.of(Feature.values())).allMatch(target.info()::has);
    }
  }
}
