package org.goconform.toolchains;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Executables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The standard library that the reference has, against that of Go. */
class LibraryTest {
  private static final DrivenTarget REFERENCE = reference("gc-1.26");

  private static DrivenTarget reference(String profile) {
    return ReferenceTarget.of("reference", Profiles.BUILT_IN.named(profile));
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = LibraryTest.class.getResourceAsStream("/library/" + name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    }
  }

  private static Program sample(String name) throws IOException {
    return Program.parse(name + ".go", new String(resource(name + ".go"), UTF_8));
  }

  /** The body of main, which imports each package that it mentions. */
  private static Program program(String body) {
    StringBuilder text = new StringBuilder("package main\n");
    for (String path :
        List.of("fmt", "log", "maps", "math", "os", "slices", "sort", "strconv", "sync")) {
      text.append(body.contains(path + ".") ? "import \"" + path + "\"\n" : "");
    }
    return Program.parse("test.go", text + "func main() {\n" + body + "\n}\n");
  }

  private static Transcript run(Target target, Program program) {
    return target.run(List.of(program), 1).get(0);
  }

  /** Each .out file is what Go 1.26.3 prints. */
  @ParameterizedTest
  @ValueSource(strings = {"printing", "collections", "waiting"})
  void printsWhatGoHasPrinted(String name) throws IOException {
    Transcript transcript = run(REFERENCE, sample(name));
    assertThat(transcript.detail()).isEmpty();
    assertThat(transcript.output()).isEqualTo(new String(resource(name + ".out"), ISO_8859_1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"printing", "collections", "waiting", "verbs", "text"})
  void agreesWithGo(String name) throws IOException {
    assumeTrue(Executables.at(Cache.folder().resolve("go-1.26.3/bin/go")).isPresent());
    Program program = sample(name);
    try (Target go = Targets.discover(Config.NONE).open("go:1.26.3")) {
      Transcript real = run(go, program);
      assertThat(run(REFERENCE, program).output().lines())
          .containsExactlyElementsOf(real.output().lines().toList());
      assertThat(Judge.judge(program, go.info(), real).kind()).isEqualTo(Judgement.Kind.CONFORMS);
    }
  }

  @ParameterizedTest
  @CsvSource({"gc-1.21, [2 3 3]", "gc-1.22, [2 3 0]"})
  void followsTheRelease(String profile, String printed) {
    Program program = program("s := []int{1, 2, 3}; _ = slices.Delete(s, 0, 1); fmt.Print(s)");
    assertThat(run(reference(profile), program).output()).isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fmt.Printf("%#x", 1.5) | %#x with a float
          fmt.Println(&sync.Mutex{}) | the fields of a sync.Mutex
          strconv.ParseFloat("0x1p1", 64) | a hexadecimal float
          sort.Slice([]int{2, 1}, func(i, j int) bool { println(); return i < j }) | a sort's comparison
          sort.Slice([]int{2, 1}, func(i, j int) bool { return true }) | no strict order
          by := []int{2, 1}; sort.Slice([]int{0, 1}, func(i, j int) bool { return by[i] < by[j] }) | no strict order
          var a sync.Mutex; a.Lock(); b := a; b.Lock() | a copy of a locked sync.Mutex
          """)
  void refusesByNameWhatItCannotDoExactly(String body, String what) {
    Transcript transcript = run(REFERENCE, program(body));
    assertThat(transcript.ending()).isEqualTo(Ending.NOT_RUN);
    assertThat(transcript.detail()).contains(what);
  }

  @Test
  void exitSkipsDeferredCalls() {
    Transcript transcript = run(REFERENCE, program("defer println(2); fmt.Print(1.5); os.Exit(3)"));
    assertThat(transcript.output()).isEqualTo("1.5");
    assertThat(transcript.status()).isEqualTo(3);
  }

  /** Each row has an output that the documentation allows, and one that it does not. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fmt.Print(cap(slices.Clone([]int{1, 2, 3}))) | 7 | 2
          fmt.Print(cap(slices.Grow([]int{1}, 3))) | 9 | 3
          s := []int{21, 10, 20}; slices.SortFunc(s, func(a, b int) int { return a/10 - b/10 }); fmt.Print(s) | [10 20 21] | [20 10 21]
          s := []int{21, 10, 20}; slices.SortStableFunc(s, func(a, b int) int { return a/10 - b/10 }); fmt.Print(s) | [10 21 20] | [10 20 21]
          s, n := []int{2, 1}, 0; slices.SortFunc(s, func(a, b int) int { n++; return a - b }); fmt.Println(n); fmt.Print(len(s)) | 9\\n2 | 9\\n3
          m := map[int]int{}; for i := range 20 { m[i] = i }; fmt.Print(maps.Equal(m, maps.Clone(m))) | true | false
          fmt.Print(math.Log10(1000)) | 2.9999999999999996 | 2.9999
          fmt.Print(math.Sqrt(2)) | 1.4142135623730951 | 1.414213562373095
          fmt.Print(new(int), 1) | 0xabc 1 | 0xabc 2
          fmt.Print(map[int]int{2: 0, 1: 0}) | map[1:0 2:0] | map[2:0 1:0]
          for k := range map[int]int{1: 0, 2: 0} { fmt.Print(k) } | 21 | 11
          """)
  void leavesOpenOnlyWhatTheDocumentationDoes(String body, String allowed, String wrong) {
    assertThat(verdict(body, allowed)).isIn(Judgement.Kind.CONFORMS, Judgement.Kind.UNDECIDED);
    assertThat(verdict(body, wrong)).isEqualTo(Judgement.Kind.VIOLATION);
  }

  private static Judgement.Kind verdict(String body, String output) {
    return Judge.judge(
            program(body),
            REFERENCE.info(),
            new Transcript(output.replace("\\n", "\n"), Ending.RETURNED, ""))
        .kind();
  }
}
