package org.goconform.spec.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.spec.Samples.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoTools;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.Samples;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Demands;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CheckerTest {
  static List<String[]> accepted() {
    return Samples.table("accepted.txt");
  }

  static List<String[]> rejected() {
    return Samples.table("rejected.txt");
  }

  @ParameterizedTest
  @MethodSource("accepted")
  void acceptsValidGoAndKnowsItsVersion(int minor, String code) {
    assertThat(GoVersion.oldestWith(check(code).features())).isEqualTo(new GoVersion(minor));
  }

  @ParameterizedTest
  @MethodSource("rejected")
  void rejectsInvalidGoWithPositionAndCause(String cause, String code) {
    assertThatThrownBy(() -> check(code))
        .isInstanceOf(CannotRun.class)
        .hasMessageMatching("x\\.go:[23]:\\d+: .*")
        .hasMessageContaining(cause);
  }

  @Test
  void gcAgreesWithBothTables(@TempDir Path folder) throws Exception {
    for (String[] row : rejected()) {
      assertThat(compile(folder, row[1], GoVersion.LATEST.minor())).as(row[1]).contains("x.go:");
    }
    for (String[] row : accepted()) {
      int minor = Integer.parseInt(row[0]);
      assertThat(compile(folder, row[1], Math.max(1, minor))).as(row[1]).isEmpty();
      if (minor > 0) {
        assertThat(compile(folder, row[1], minor - 1)).as(row[1]).contains("x.go:");
      }
    }
  }

  private static String compile(Path folder, String code, int minor) throws Exception {
    Files.writeString(folder.resolve("x.go"), Samples.file(code));
    return GoTools.run(folder, "go", "tool", "compile", "-p", "main", "-lang=go1." + minor, "x.go");
  }

  @Test
  void aConstantMayFitOneWordSizeAlone() {
    Program program = Program.parse("x.go", Samples.file("println(1 << 40)"));

    assertThat(program.checked(WordSize.BITS_64)).isSameAs(program.checked(WordSize.BITS_64));
    assertThatThrownBy(() -> program.checked(WordSize.BITS_32)).hasMessageContaining("overflows");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.1 + 0.2 | 0.3
          1e400 / 1e399 | 10
          float32(0.1) | 0.10000000149011612
          float32(1<<24 + 1) | 16777216
          float32(1<<24 + 3) | 16777220
          float32(1 + 0x1p-24 + 0x1p-80) | 1.0000001192092896
          0x1p-1075 | 0
          0x1.8p-1075 | 4.9E-324
          0x1.fffffffffffffp1023 | 1.7976931348623157E308
          float64(7 / 2) | 3
          real((1 + 2i) / (3 + 4i)) | 0.44
          """)
  void constantsAreExactAndRoundedOnce(String expression, double value) {
    assertThat(printed(expression)).isEqualTo(new Value.Real(value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -7 / 2 * 10 + -7 % 2 | -31
          -7 >> 1 | -4
          ^uint8(5) | 250
          ^5 &^ 2 | -8
          uint64(1<<64 - 1) | -1
          len("é\\xff\\u20ac" + string(-1)) | 9
          0o17 + 017 + 0b11 + 0x_f | 48
          """)
  void integerConstantsFoldAsInGo(String expression, long value) {
    assertThat(printed(expression)).isEqualTo(new Value.Int(value));
  }

  private static Value printed(String expression) {
    Stmt.Call main = (Stmt.Call) check("println(" + expression + ")").start().get(0);
    Stmt.Print print = (Stmt.Print) ((Expr.Func) main.call().function()).function().body().get(0);
    return ((Expr.Constant) print.arguments().get(0)).value();
  }

  @Test
  void globalsStartInDependencyOrder() {
    CheckedProgram program =
        check(
            "var a, b = c + b, f(); var c, d = f(), 3; func f() int { return d }; func main() {}");

    assertThat(program.start().subList(0, 4))
        .map(step -> ((Expr.Name) ((Stmt.Assign) step).targets().get(0)).variable().name())
        .containsExactly("d", "b", "c", "a");
  }

  @Test
  void directivesAndRecoverSayWhatTheyNeed() {
    String code = "n := 0\n//goconform:collect\n// GoConform:Measure n = Live()\nprintln(n)";

    assertThat(check(code).demands())
        .isEqualTo(new Demands(false, true, false, Set.of(Measurement.LIVE)));
    assertThat(check("recover()").demands()).isEqualTo(new Demands(true, false, false, Set.of()));
    assertThat(check("// goconform: only prose").demands())
        .isEqualTo(new Demands(false, false, false, Set.of()));
  }

  @Test
  void aDirectiveIsACommentToACompiler() {
    assertThatThrownBy(() -> check("m := map[int]int{}\n//goconform:buckets m"))
        .hasMessageContaining("declared and not used: m");
    assertThat(check("_ = func() int {\nreturn 1\n//goconform:collect\n}").demands().collect())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          colect | unknown directive
          buckets n | n is not a map
          measure n = sizeof(n) | unknown measurement sizeof
          measure n = size() | takes 1 arguments
          measure n = offset(struct{}{}, 0) | out of bounds
          measure n = address(n) | not a string, slice or pointer
          measure main = live() | cannot assign
          measure n = 1 | write the directive as
          """)
  void aWrongDirectiveIsAnError(String directive, String cause) {
    assertThatThrownBy(() -> check("n := 0; _ = n\n//goconform:" + directive))
        .hasMessageStartingWith("x.go:4:")
        .hasMessageContaining(cause);
  }
}
