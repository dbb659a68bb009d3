package org.goconform.guest.compiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.guest.images.Fixtures.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.guest.images.Fixtures;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Sh4GccgoTest {
  private static final Map<String, String> PROGRAMS =
      Map.of(
          """
          func try(f func()) (said string) {
            defer func() { said = recover().(error).Error()[:22] }()
            f()
            return
          }
          type big struct{ a [100]int }
          var p *int
          var q *big
          var sink big
          var m map[int]int
          func main() {
            println(try(func() { println(*p) }))
            println(try(func() { q.a[7] = 1 }))
            println(try(func() { sink = *q }))
            println(try(func() { m[1] = 1 }))
          }""",
          "runtime error: invalid\n".repeat(3) + "runtime error: assignm\n",
          """
          func indirect() any { return recover() }
          func inner() (n int) {
            for i := 0; i < 3; i++ {
              j := i
              defer func() { println(j, indirect() == nil) }()
            }
            defer func() { panic(recover().(int) + 1) }()
            panic(1)
          }
          func outer(p *int) (n int) {
            defer func() { println(recover().(int), recover() == nil) }()
            n = 5
            inner()
            return 6
          }
          func here(p *int) (n int) {
            defer func() { recover() }()
            n = 7
            n += *p
            return
          }
          func main() { println(outer(nil), here(nil), recover() == nil) }""",
          "2 true\n1 true\n0 true\n2 true\n5 7 true\n",
          """
          type node struct {
            next *node
            text string
          }
          type wide struct {
            count int
            all   [3000]*node
          }
          var kept *wide
          func main() {
            kept = new(wide)
            var list *node
            for i := 0; i < 60000; i++ {
              s := string(make([]byte, 100+i%200)) + string(rune('a'+i%26))
              if i%20 == 0 {
                kept.all[i/20] = &node{text: s[len(s)-1:]}
              }
              list = &node{next: list}
            }
            n, wrong := 0, 0
            for ; list != nil; list = list.next {
              n++
            }
            for i, one := range kept.all {
              if one.text != string(rune('a'+i*20%26)) {
                wrong++
              }
            }
            println(n, wrong)
          }""",
          "60000 0\n",
          """
          type pair struct {
            s string
            f float64
          }
          var zero float64
          func main() {
            m := map[any]int{pair{"a", 0}: 1, [2]any{1, "x"}: 2, nil: 3}
            var x any = int64(-1) << 63
            _, isError := x.(error)
            n, ok := x.(int64)
            println(m[pair{"a", -zero}], m[[2]any{1, "x"}], m[nil], isError, n, ok, uint64(n)/3)
          }""",
          "1 2 3 false -9223372036854775808 true 3074457345618258602\n",
          """
          func fault() (e error) {
            defer func() { e = recover().(error) }()
            var n int
            println(1 / n)
            return
          }
          func main() {
            e := fault()
            var x any = e
            _, isText := x.(string)
            again, isError := x.(error)
            seen := map[error]int{e: 1}
            println(e == x, e == fault(), [1]error{e} == [1]error{again}, isText, isError, seen[again])
            s, n := []*int{new(int), new(int), new(int)}, 2
            s = append(s[:1], make([]*int, n)...)
            println(len(s), s[0] == nil, s[2] == nil, map[int8][3]int16{1: {2, 3, 4}, 5: {6}}[1][2])
          }""",
          "true true true false true 1\n3 false true 4\n");

  @BeforeAll
  static void needsTheCompiler() {
    Fixtures.tool("sh-elf-gccgo");
  }

  private static Target open(String name) {
    return Targets.discover(Config.NONE).open(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O2"})
  void wholeProgramsRunOnOurRuntime(String level, @TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve(Config.FILE_NAME),
        "[targets.mine]\nkind = 'sh4-gccgo'\nflags = ['%s']\n".formatted(level));
    Target target = Targets.discover(Config.in(folder)).open("mine");
    List<String> sources = PROGRAMS.keySet().stream().sorted().toList();

    List<Transcript> transcripts = target.run(sources.stream().map(Fixtures::program).toList(), 1);

    assertThat(target.info().can(Capability.RECOVER)).isTrue();
    assertThat(transcripts)
        .containsExactlyElementsOf(
            sources.stream()
                .map(PROGRAMS::get)
                .map(out -> new Transcript(out, Ending.RETURNED, ""))
                .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          func main() { defer println("a"); panic("because") } | PANICKED | because
          var p *int; func main() { println("a"); *p = 1 } | PANICKED | nil pointer dereference
          var s [][]int; func main() { println("a"); for { s = append(s, make([]int, 9999)) } } | OUT_OF_MEMORY | do not fit
          func f(n int) int { return f(n+1) + 1 }; func main() { println("a"); f(0) } | OUT_OF_MEMORY | stack overflow
          """)
  void theRuntimesWordsAreNotTheProgramsOutput(String source, Ending ending, String said) {
    Transcript transcript = run(open("sh4-gccgo"), source);

    assertThat(transcript.output()).isEqualTo("a\n");
    assertThat(transcript.ending()).isEqualTo(ending);
    assertThat(transcript.detail()).contains(said);
  }

  @Test
  void theCollectDirectiveCallsTheCollector(@TempDir Path folder) throws IOException {
    String collector = "void replacement(void) { printf(\"collecting\"); abort(); }";
    Target target = open("sh4-gccgo:" + Fixtures.replacing(folder, "runtime.GC", collector));
    Program program = Fixtures.program("println(1)\n\t//goconform:collect\nprintln(2)");

    for (List<Program> programs : List.of(List.of(program), List.of(program, program))) {
      Transcript transcript = target.run(programs, 1).get(0);

      assertThat(transcript.output()).isEqualTo("1\n");
      assertThat(transcript.detail()).startsWith("collecting");
    }
  }

  @Test
  void aBatchSurvivesItsMembersOnAnIncompleteRuntimeWithoutRecover(@TempDir Path folder)
      throws IOException {
    Target target =
        open("sh4-gccgo:" + Fixtures.without(folder, "runtime.gorecover", "runtime.intstring"));
    List<Program> programs =
        Stream.of(
                "var s []int\nprintln(1)\nprintln(s[0])",
                "r := 'a'\nprintln(string(r))",
                "defer func() { recover() }()",
                "println(4)")
            .map(Fixtures::program)
            .toList();

    List<Transcript> transcripts = target.run(programs, 1);

    assertThat(transcripts)
        .extracting(Transcript::ending)
        .containsExactly(Ending.PANICKED, Ending.CRASHED, Ending.NOT_RUN, Ending.RETURNED);
    assertThat(transcripts).extracting(Transcript::output).containsExactly("1\n", "", "", "4\n");
    assertThat(transcripts.get(1).detail()).contains("the runtime lacks runtime.intstring");
    assertThat(run(target, "var r rune\nfunc main() {\nif r > 0 {\nprintln(string(r))\n}\n}"))
        .as("alone, as it would by hand")
        .isEqualTo(new Transcript("", Ending.CRASHED, "the runtime lacks runtime.intstring"));
  }
}
