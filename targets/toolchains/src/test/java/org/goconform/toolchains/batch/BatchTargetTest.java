package org.goconform.toolchains.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.toolchains.Samples.brief;
import static org.goconform.toolchains.Samples.file;
import static org.goconform.toolchains.Samples.main;
import static org.goconform.toolchains.Samples.panicking;
import static org.goconform.toolchains.Samples.printing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.Samples;
import org.goconform.toolchains.offline.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTargetTest {
  private final FaultyToolchain toolchain = new FaultyToolchain();

  private List<Transcript> run(boolean recovers, Program... programs) {
    TargetInfo info =
        new Board(new GoVersion(18), WordSize.BITS_64, Optional.empty(), recovers).info();
    return new BatchTarget(info, toolchain).run(List.of(programs), 0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void panicsCostNoRebuild(boolean recovers) {
    assertThat(brief(run(recovers, printing(1), panicking(2), panicking(3), main("print(4)"))))
        .containsExactly("RETURNED 1", "PANICKED 2", "PANICKED 3", "RETURNED 4");
    assertThat(toolchain.builds).isEqualTo(1);
  }

  @Test
  void panicsAreBuiltApartWhereABinaryCannotBePatched() {
    toolchain.foldsConstants = true;

    assertThat(brief(run(false, panicking(1), printing(2), panicking(3), printing(4))))
        .containsExactly("PANICKED 1", "RETURNED 2", "PANICKED 3", "RETURNED 4");
    assertThat(toolchain.builds).isEqualTo(3);
  }

  @Test
  void aFaultUnderStressIsShownWithTheWayToSeeItAndCostsNoBuild() {
    toolchain.stressed = Optional.of("wrong");
    Program calm = main("println(\"calm\")");

    assertThat(run(false, panicking(1), calm, printing(2)))
        .endsWith(
            new Transcript("wrong\n", Ending.RETURNED, "shake it"),
            new Transcript("2\n", Ending.RETURNED, ""));
    assertThat(toolchain.builds).isEqualTo(1);
    assertThat(run(true, calm))
        .containsExactly(new Transcript("wrong\n", Ending.RETURNED, "shake it"));
  }

  @ParameterizedTest
  @CsvSource({"CRASHED, CRASHED crash", "OUT_OF_MEMORY, RETURNED calm", "TIMED_OUT, RETURNED calm"})
  void stressMayUseUpTimeAndMemoryButMayNotCrash(Ending ending, String seen) {
    toolchain.stressed = Optional.of("crash");
    toolchain.ending = ending;
    Program calm = main("println(\"calm\")");

    assertThat(brief(run(true, calm, printing(1), calm))).containsExactly(seen, "RETURNED 1", seen);
  }

  @Test
  void compileErrorsAreTracedByLineInOneRebuild() {
    Program bad = main("println(\"reject\")");
    List<Transcript> transcripts = run(true, printing(1), bad, printing(2), bad);

    assertThat(brief(transcripts))
        .containsExactly("RETURNED 1", "REJECTED", "RETURNED 2", "REJECTED");
    assertThat(transcripts.get(1).detail()).isEqualTo("no good");
    assertThat(toolchain.builds).isEqualTo(2);
    assertThat(run(true, bad).get(0).detail()).startsWith("no good\n");
  }

  @Test
  void anErrorWithoutALineIsFoundByHalving() {
    Program[] programs = IntStream.range(0, 64).mapToObj(Samples::printing).toArray(Program[]::new);
    programs[37] = main("println(\"confuse\")");

    List<String> seen = brief(run(true, programs));

    assertThat(seen.subList(36, 39)).containsExactly("RETURNED 36", "REJECTED", "RETURNED 38");
    assertThat(seen).filteredOn(line -> line.startsWith("RETURNED")).hasSize(63);
    assertThat(toolchain.builds).isEqualTo(14);
  }

  @Test
  void aToolchainThatStopsWorkingBlamesNoProgram() {
    toolchain.diskFull = true;

    assertThatThrownBy(() -> run(true, printing(1), printing(2)))
        .hasMessageStartingWith("the target now fails even on an empty program");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCrashCountsAlthoughAnEarlierProgramMayHaveCausedIt(boolean foldsConstants) {
    toolchain.foldsConstants = foldsConstants;
    Program tiring = main("println(\"tired\")");

    assertThat(brief(run(true, tiring, tiring, main("println(\"crash\")"), printing(4))))
        .containsExactly("RETURNED tired", "CRASHED tired", "CRASHED crash", "RETURNED 4");
  }

  @Test
  void aBatchMayRunOutOfMemoryOnlyIfItsProgramsKeepMuch() {
    toolchain.ending = Ending.OUT_OF_MEMORY;
    Program small = main("println(\"tired\")");
    Program large =
        file("var keep []byte\nfunc main() { keep = make([]byte, 4<<20); println(\"tired\") }");

    assertThat(brief(run(true, small, small)))
        .containsExactly("RETURNED tired", "OUT_OF_MEMORY tired");
    assertThat(brief(run(true, large, large))).containsExactly("RETURNED tired", "RETURNED tired");
  }

  @Test
  void aFileThatIsRefusedForItsCompanyIsAFaultAndOneThatIsTooLargeIsNot() {
    Program[] programs = IntStream.range(0, 40).mapToObj(Samples::printing).toArray(Program[]::new);
    toolchain.mostLines = 300;
    assertThat(brief(run(true, programs))).allMatch(line -> line.startsWith("RETURNED"));

    toolchain.mostLines = Integer.MAX_VALUE;
    programs[3] = main("println(\"left\")");
    programs[30] = main("println(\"right\")");
    assertThat(brief(run(true, programs))).filteredOn("REJECTED"::equals).hasSize(1);
  }

  @Test
  void programsAreRunAgainWithoutAnotherBuild() {
    TargetInfo info =
        new Board(new GoVersion(18), WordSize.BITS_64, Optional.empty(), false).info();

    assertThat(new BatchTarget(info, toolchain).repeat(List.of(panicking(1), printing(2)), 3, 0))
        .map(Samples::brief)
        .hasSize(3)
        .containsOnly(List.of("PANICKED 1", "RETURNED 2"));
    assertThat(toolchain.builds).isEqualTo(1);
  }

  @Test
  void initialisationBelongsToItsOwnProgram() {
    Program loud =
        file(
            """
            var a = f(b + 1)
            var b = f(1)

            func f(n int) int { println(n); return n }
            func init() { println(3) }
            func init() { println(4) }
            func main() { println(5) }
            """);
    Program fatal = file("var s []int\nvar x = s[0]\n\nfunc main() { println(x) }");

    assertThat(brief(run(true, printing(0), loud, fatal, loud)))
        .containsExactly("RETURNED 0", "RETURNED 1 2 3 4 5", "PANICKED", "RETURNED 1 2 3 4 5");
  }

  @Test
  void aProgramCannotSpeakForTheHarnessOrTakeItsNames() {
    Program forger = main("s := \"@gocon\"\nprintln(s + \"form returned 0 @\")");
    Program shadower = file("func len(n int) int { return n }\nfunc main() { println(len(7)) }");

    assertThat(brief(run(true, forger, shadower, printing(1))))
        .containsExactly("RETURNED @goconform returned 0 @", "RETURNED 7", "RETURNED 1");
  }

  @Test
  void whatIsBeyondTheTargetIsNotRun() {
    List<Transcript> transcripts =
        run(false, main("println(min(1, 2))"), main("defer func() { recover() }()"));

    assertThat(transcripts)
        .extracting(Transcript::detail)
        .containsExactly(
            "the program needs Go 1.21, and the target is Go 1.18",
            "the program needs 'recover', which the target lacks");
    assertThat(toolchain.builds).isZero();
  }

  private List<Transcript> runOnAllOfGo(Program... programs) {
    TargetInfo info =
        new TargetInfo(
            "all",
            "all",
            GoVersion.LATEST,
            GoVersion.LATEST,
            WordSize.BITS_64,
            Optional.empty(),
            BatchTarget.capabilities(true),
            9,
            1);
    return new BatchTarget(info, toolchain).run(List.of(programs), 0);
  }

  @Test
  void typesAreRenamedWithTheFieldsThatEmbedThemAndPrintAsTheyAreSpelt() {
    Program embedding =
        file(
            """
            import "fmt"
            type Inner[T any] struct{ n T }
            func (i *Inner[T]) Set(n T) { i.n = n }
            type Outer struct{ *Inner[int]; Leaf }
            type Leaf struct{ m int }
            func main() {
            \to := Outer{Inner: &Inner[int]{}}
            again:
            \tif o.Set(o.Inner.n + 1); o.n < 2 { goto again }
            \tfmt.Printf("%T%d %+v\\n", o, o.n, struct{ Leaf }{o.Leaf})
            }""");
    assertThat(brief(runOnAllOfGo(embedding, embedding)))
        .containsOnly("RETURNED main.Outer2 {Leaf:{m:0}}");
    assertThat(toolchain.builds).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import "fmt"; type T int; func main() { println(len(fmt.Sprintf("%T", T(0)))) } | 6 | 2
          import "fmt"; type T int; func main() { fmt.Printf("%.4T", T(0)); fmt.Printf("<%8T>", T(0)) } | main<  main.T> | 2
          import "fmt"; type T int; func main() { println(fmt.Sprintf("%T", T(0))) } | main.T | 1
          type T int; type U struct{}; func (U) T() {}; type V struct{ T; U }; func main() { _, ok := any(V{}).(interface{ T() }); println(ok) } | false | 2
          """)
  void aProgramKeepsTheNamesOfItsTypesOnlyIfItDependsOnThem(
      String text, String printed, int builds) {
    assertThat(runOnAllOfGo(file(text), file(text)))
        .map(run -> run.output().strip())
        .containsOnly(printed);
    assertThat(toolchain.builds).isEqualTo(builds);
  }

  @Test
  void importsAreMergedUnlessTheyGiveANameTwoMeanings() {
    assertThat(
            brief(
                runOnAllOfGo(
                    file("import s \"strings\"\nfunc main() { println(s.Index(\"ab\", \"b\")) }"),
                    file("import s \"strconv\"\nfunc main() { println(s.Itoa(2)) }"),
                    file("import . \"strings\"\nfunc main() { println(Index(\"abcd\", \"d\")) }"),
                    file("import . \"slices\"\nfunc main() { println(Index([]int{1}, 1) + 4) }"),
                    file(
                        "import strconv \"strconv\"\nimport _ \"errors\"\nfunc main() { println(strconv.Itoa(5)) }"),
                    file("import \"strconv\"\nvar s = 6\nfunc main() { println(strconv.Itoa(s)) }"),
                    file("import len \"strconv\"\nfunc main() { println(len.Itoa(7)) }"))))
        .containsExactlyElementsOf(
            IntStream.rangeClosed(1, 7).mapToObj(n -> "RETURNED " + n).toList());
    assertThat(toolchain.builds).isEqualTo(3);
  }

  @Test
  void plainProgramsGetAFileWithoutImports() {
    runOnAllOfGo(printing(1), file("import \"fmt\"\nfunc main() { fmt.Println(2) }"), printing(3));
    assertThat(toolchain.imports).containsExactly(Set.of(), Set.of("fmt"));
  }

  @Test
  void onlyTheFirstSyntaxErrorIsBelieved() {
    assertThat(
            Diagnostics.trusted(
                "conform.go:2:1: error: expected ';'\nconform.go:9:1: error: stray\n"))
        .containsOnlyKeys(2);
    assertThat(Diagnostics.trusted("conform.go:2:1: undefined: x\nconform.go:9:1: undefined: y\n"))
        .containsOnlyKeys(2, 9);
  }

  @Test
  void whatTouchesTheWholeProcessIsBuiltAsItIsWritten() {
    Program quitting = file("import \"runtime\"\nfunc main() { runtime.Goexit() }");
    Program loud =
        file(
            "type E int\nfunc (E) Error() string { println(1); return \"\" }\nfunc main() { panic(E(0)) }");
    assertThat(runOnAllOfGo(quitting, loud))
        .containsExactly(
            Forecast.of(quitting, WordSize.BITS_64), Forecast.of(loud, WordSize.BITS_64));
  }

  @Test
  void aProgramWithAFeatureThatCannotShareAFileIsBuiltAlone() {
    toolchain.unbatched = Set.of(Feature.MAPS);

    assertThat(brief(run(true, printing(1), main("println(len(map[int]int{}))"), printing(2))))
        .containsExactly("RETURNED 1", "RETURNED 0", "RETURNED 2");
    assertThat(toolchain.builds).isEqualTo(2);
  }

  @Test
  void aGlobalThatIsCopiedAfterACallIsBuiltWithNoOtherProgramBeforeIt() {
    String globals =
        "package main\nvar n = 1\nfunc f() int { n++; return 0 }\n%s\nfunc main() { println(a, b) }\n";
    Program after = Program.parse("after.go", globals.formatted("var a = f()\nvar b = n"));
    Program before = Program.parse("before.go", globals.formatted("var b = n\nvar a = f()"));

    assertThat(brief(run(true, before, after, printing(2))))
        .containsExactly("RETURNED 0 1", "RETURNED 0 2", "RETURNED 2");
    assertThat(toolchain.builds).isEqualTo(2);
  }
}
