package org.goconform.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
  /** Each .out file is what Go 1.26.3 prints. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "arithmetic",
        "control",
        "panics",
        "values",
        "lowered-goto",
        "lowered-methods",
        "lowered-generics",
        "lowered-select"
      })
  void printsWhatGoPrints(String name) throws IOException {
    Program program = Program.parse(name, resource(name + ".go"));

    Transcript transcript = Programs.REFERENCE.run(List.of(program), 1).get(0);

    assertThat(transcript.detail()).isEmpty();
    assertThat(transcript.output()).isEqualTo(resource(name + ".out"));
    assertThat(Judge.judge(program, Programs.REFERENCE.info(), transcript).kind())
        .isEqualTo(Judgement.Kind.CONFORMS);
  }

  @ParameterizedTest
  @CsvSource({"gc-1.21, 2 2 1 1 true", "gc-1.22, 0 1 0 1 true", "gc-1.22-32, 0 1 0 1 false"})
  void followsTheReleaseAndTheWordSize(String profile, String printed) {
    Program program =
        Programs.of(
            """
        var p []*int
        for i := 0; i < 2; i++ { p = append(p, &i) }
        for i := range p { p = append(p, &i) }
        n := 1 << 30
        println(*p[0], *p[1], *p[2], *p[3], n*2 > 0)""");

    assertThat(
            ReferenceTarget.of("", Profiles.BUILT_IN.named(profile)).run(program, 1, 100).output())
        .isEqualTo(printed + "\n");
  }

  @Test
  void anUnrecoveredPanicNamesItsValueAndLine() {
    Transcript transcript = Programs.run("println(1)\ndefer println(2)\npanic(\"boom\")");

    assertThat(transcript)
        .isEqualTo(
            new Transcript("1\n2\n", Ending.PANICKED, "panic: boom", List.of(), List.of(), 5));
  }

  @ParameterizedTest
  @CsvSource({
    "int, 1, 0",
    "float64, z / z, 1",
    "any, z / z, 1",
    "[1]float64, [1]float64{z / z}, 1",
    "struct{ f float64 }, struct{ f float64 }{z / z}, 1"
  })
  void deletingEveryKeyLeavesThoseThatDifferFromThemselves(String type, String key, String left) {
    String program =
        "z := 0.0\n_ = z\nm := map["
            + type
            + "]int{"
            + key
            + ": 1}\nfor k := range m { delete(m, k) }\nprintln(len(m))";

    assertThat(Programs.run(program).output()).isEqualTo(left + "\n");
  }

  @Test
  void builtinsKeepTheirPlaceAmongCallsAndVariablesAreReadLast() {
    Transcript transcript =
        Programs.run(
            "s, z := []int{0}, 1i\nf := func() int { s, z = []int{0, 0, 0}, 3i; return 2 }\nprintln(len(s)+10, int(imag(z)), min(len(s), 9), z == 3i, f(), len(s))");

    assertThat(transcript.output()).isEqualTo("11 1 1 true 2 3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "x := struct{ a, b [2]int }{b: [2]int{3, 4}}; println(x.b[:][1]) # 4",
        "println(new(struct{}) == new(struct{}), new([0]int) == nil) # true false",
        "s := append(make([]int, 10), 0)[4:]; println(cap(append(s, make([]int, 10)...))) # 32",
        "a := [3]int{1, 2, 3}; p := &a; a[2] = 0; *p = [3]int{}; println(a[0], a[1]) # 0 0",
        "a := [][3]int{{}, {1, 2, 3}}; a[1] = [3]int{7}; println(a[1][1], a[1][2]) # 0 0"
      })
  void theReferenceMakesItsProfilesChoices(String program, String printed) {
    assertThat(Programs.run(program).output()).isEqualTo(printed + "\n");
  }

  @ParameterizedTest
  @CsvSource({"-1, 5, len", "0, -1, cap", "6, 5, cap", "2147483647, 2147483647, len"})
  void aBadMakeNamesTheSizeAtFault(int length, int capacity, String size) {
    assertThat(
            Programs.run("n, m := " + length + ", " + capacity + "\n_ = make([]int, n, m)")
                .detail())
        .endsWith(size + " out of range");
  }

  @Test
  void aPointerHasTheAddressOfItsVariable() {
    assertThat(
            Programs.run(
                    "s := make([]int16, 3)\nvar a, b int\n//goconform:measure a = address(s)\n//goconform:measure b = address(&s[2])\nprintln(b-a, len(s))")
                .output())
        .isEqualTo("4 3\n");
  }

  @Test
  void anEndlessLoopIsAVerdict() {
    assertThat(Programs.REFERENCE.run(Programs.of("for {}"), 1, 1000).ending())
        .isEqualTo(Ending.TIMED_OUT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "func f() { f() }\nfunc main() { f() }",
        "s := \"x\"\nfor { s += s }",
        "s := make([]byte, 1<<30)\ns[1<<29] = 1"
      })
  void aProgramTooLargeForTheHostIsNotRun(String text) {
    assertThat(Programs.run(text).ending()).isEqualTo(Ending.NOT_RUN);
  }

  @Test
  void commentsAndSpacingDoNotChangeTheOrderOfAMap() {
    String fill = "m := map[int]int{}\nfor i := 0; i < 30; i++ { m[i] = i }\n";

    assertThat(Programs.run(fill + "for k := range m { println(k) }").output())
        .isEqualTo(
            Programs.run("// saved\n" + fill + "for k := range m {\n\tprintln(k)\n}").output())
        .isNotEqualTo(Programs.run(fill + "for j := range m { println(j) }").output());
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = EvaluatorTest.class.getResourceAsStream("/programs/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
