package org.goconform.unicorn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnicornTargetTest {
  private static final Targets TARGETS = Targets.discover(Config.NONE);
  private static final Target ARM = TARGETS.open("unicorn-arm");
  private static final Target SH4 = TARGETS.open("sh4");

  @AfterAll
  static void close() {
    ARM.close();
  }

  private static Transcript run(Target target, String... lines) {
    String source = "package main\nfunc main() {\n" + String.join("\n", lines) + "\n}\n";
    return target.run(List.of(Program.parse("test.go", source)), 1).get(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "m := map[float64]string{}; for i := 0; i < 300; i++ { m[float64(i)/2] += string(rune(i)) }; println(len(m), len(m[100]))",
        "n := 0; for range map[int]int{1: 1, 2: 2} { for _, r := range \"a\\xffé\" { n += int(r) } }; println(n)",
        "s := []struct{ a int8; b int64 }{{1, 2}}; for i := 0; i < 99; i++ { s = append(s, s[0]) }; println(cap(s), s[99].b)",
        "for range map[int]int{1: 1, 2: 2} { func() { defer func() { println(recover() != nil) }(); for range \"a\" { _ = []int{}[len(make([]int, 1))] } }() }",
        "var n int; var v struct{ a int8; b float64; c struct{ x, y, z int8 }; d int8 }; _ = v\n//goconform:measure n = size(v)\nprintln(n)"
      })
  void printsWhatTheSh4Prints(String source) {
    Transcript transcript = run(ARM, source);

    assertThat(transcript.ending()).isEqualTo(Ending.RETURNED);
    assertThat(transcript.output()).isNotEmpty().isEqualTo(run(SH4, source).output());
  }

  @ParameterizedTest
  @ValueSource(strings = {"methods", "channels", "pointers"})
  void runsTheConstructsThatTheSh4Does(String name) throws IOException {
    Path cases = Path.of("../guest/src/test/resources/cases/constructs");
    Program program = Program.parse(name + ".go", Files.readString(cases.resolve(name + ".go")));

    assertThat(ARM.run(List.of(program), 1).get(0).output())
        .isEqualTo(Files.readString(cases.resolve(name + ".out")));
    assertThat(ARM.info().has(Feature.GOROUTINES)).isFalse();
  }

  @Test
  void aProgramThatFillsTheMemoryLeavesNoTrace() {
    String order =
        "m := map[*int]int{}; for i := 0; i < 20; i++ { m[new(int)] = i }; for _, v := range m { println(v) }";
    Transcript first = run(ARM, order);

    Transcript greedy =
        run(
            ARM,
            "var all [][]byte; for { s := make([]byte, 50000); s[9] = 1; all = append(all, s) }");

    assertThat(greedy.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    assertThat(run(ARM, order)).isEqualTo(first);
  }

  @Test
  void countsInstructionsForAProgramThatAsks() {
    Transcript transcript =
        run(
            ARM,
            "var a, b, c int; s := make([]byte, 4000); _, _, _ = a, b, c",
            "//goconform:measure a = instructions()",
            "copy(s[1:], s[:100])",
            "//goconform:measure b = instructions()",
            "copy(s[1:], s)",
            "//goconform:measure c = instructions()",
            "println(b-a > 100, c-b > 10*(b-a))");

    assertThat(transcript.output()).isEqualTo("true true\n");
  }
}
