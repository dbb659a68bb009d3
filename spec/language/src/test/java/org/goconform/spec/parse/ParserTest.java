package org.goconform.spec.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.goconform.spec.Samples.check;

import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.Samples;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.SourceLimits;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ParserTest {
  private static final String SAMPLE = Samples.resource("formatted.go");
  private static final int MANY = 50_000;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          func f(); func main() {} | 2:6: missing function body
          //go:linkname f runtime.f | 3:1: the directive //go:linkname
          //go:cgo_ldflag -lm | 3:1: the directive //go:cgo_ldflag
          //go:embed a.txt | 3:1: the directive //go:embed
          """)
  void aConstructOutsideTheSubsetIsNamed(String code, String start) {
    assertThatThrownBy(() -> check(code))
        .hasMessageStartingWith("x.go:" + start)
        .hasMessageContaining("outside the Go subset");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          type T[P *C] int # ArrayOf
          type T[P (C)] int # ArrayOf
          type T[P *C | Q] int # ArrayOf
          type T[P *C,] int # Name
          type T[P *[]C] int # Name
          type T[P *C | ~Q] int # Name
          type T[P []C] int # Name
          type T[P, Q any] = int # Name
          """)
  void bracketsAfterATypeNameAreALengthUnlessTheyCannotBe(String code, String kind) {
    TypeSpec spec = Parser.parse("x.go", "package p; " + code).find(TypeSpec.class).get(0);

    assertThat(spec.type().getClass().getSimpleName()).isEqualTo(kind);
    assertThat(spec.typeParameters().isEmpty()).isEqualTo(kind.equals("ArrayOf"));
  }

  @Test
  void aBuildConstraintMattersOnlyWhereItSharesALoopVariable() {
    String old = "//go:build go1.21 && !wasm\n\n";
    String kept = Samples.file("for i := 0; i < 2; i++ { defer func() { println(i) }() }");
    String plain = Samples.file("//go:nothing\nfor i := 0; i < 2; i++ { println(i) }");

    assertThatThrownBy(() -> Parser.parse("x.go", old + kept)).hasMessageContaining("//go:build");
    assertThat(Parser.parse("x.go", old + plain)).isEqualTo(Parser.parse("x.go", plain));
    assertThat(Parser.parse("x.go", "//go:build go1.22\n\n" + kept))
        .isEqualTo(Parser.parse("x.go", kept));
  }

  @Test
  void aFileSavedOnWindowsReadsLikeACleanOne() {
    Program saved = Program.parse("x.go", "\uFEFF" + SAMPLE.replace("\n", "\r\n"));

    assertThat(saved.source()).isEqualTo(SAMPLE);
    assertThat(saved.syntax()).isEqualTo(Program.parse("x.go", SAMPLE).syntax());
  }

  @Test
  void commentsEndLinesAsTheSpecSays() {
    SourceFile commented =
        Program.parse("x.go", Samples.file("a() /*\n*/ b( // x\n) /* y */")).syntax();

    assertThat(commented).isEqualTo(Program.parse("x.go", Samples.file("a(); b()")).syntax());
  }

  @Property(tries = 3000, seed = "1")
  void mangledSourceIsCheckedOrRefused(@ForAll Random random) {
    StringBuilder text = new StringBuilder(SAMPLE);
    int at = random.nextInt(text.length());
    int from = random.nextInt(text.length() - 8);
    switch (random.nextInt(4)) {
      case 0 -> text.setLength(at);
      case 1 -> text.setCharAt(at, (char) random.nextInt(random.nextBoolean() ? 128 : 0x10000));
      case 2 -> text.delete(at, at + random.nextInt(12));
      default -> text.insert(at, SAMPLE, from, from + random.nextInt(8));
    }

    Throwable thrown =
        catchThrowable(() -> Program.parse("x.go", text.toString()).checked(WordSize.BITS_32));

    if (thrown != null) {
      assertThat(thrown).isInstanceOf(CannotRun.class).hasMessageMatching("(?s)x.go:\\d+:\\d+: .*");
    }
  }

  static Stream<String> deep() {
    return Stream.of(
        "_ = " + "(".repeat(MANY),
        "_ = " + "^".repeat(MANY),
        "_ = 1" + " + 1".repeat(MANY),
        "f" + "()".repeat(MANY),
        "var x " + "[]".repeat(MANY),
        "_ = T" + "{".repeat(MANY),
        "{".repeat(MANY),
        "L: ".repeat(MANY),
        "func() {".repeat(MANY),
        "if true {} else ".repeat(MANY),
        declarations(MANY, i -> "const c" + i + " = c" + (i + 1)),
        declarations(MANY, i -> "var v" + i + " = v" + (i + 1)),
        declarations(MANY, i -> "type T" + i + " T" + (i + 1)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("deep")
  void deepSourceIsRefusedAtTheLimit(String code) {
    assertThatThrownBy(() -> check(code)).hasMessageContaining(SourceLimits.TOO_DEEP);
  }

  static Stream<String> explosive() {
    return Stream.of(
        doubling("type X0 int", "type X%d struct{ a, b X%d }"),
        doubling("type X0 = int", "type X%d = func(a, b X%d)"),
        doubling("const X0 = \"x\"", "const X%d = X%2$d + X%2$d"),
        doubling("const X0 = 1.1", "const X%d = X%2$d * X%2$d"),
        doubling("var X0 int", "var X%d = &X%d"),
        "var a [1]int; "
            + "for a[func() int {".repeat(30)
            + "; return 0 }()] = range 1 {}".repeat(30),
        "x".repeat(MANY),
        "_ = 1e999999999",
        "_ = " + "9".repeat(MANY),
        " ".repeat(SourceLimits.LENGTH));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("explosive")
  void sourceThatStandsForSomethingHugeIsRefused(String code) {
    assertThatThrownBy(() -> check(code))
        .isInstanceOf(CannotRun.class)
        .hasMessageMatching(".*(more than|too large|larger than|longer than).*");
  }

  @Test
  void longSourceAndNestingBelowTheLimitAreFine() {
    String chain = "x := 1; _ = x" + " + x".repeat(SourceLimits.DEPTH - 10);
    String calls = "f := func(int) int { return 1 }; " + "f(".repeat(150) + "1" + ")".repeat(150);
    String globals = declarations(MANY, i -> "var v" + i + " = " + (i == 0 ? "0" : "v" + (i - 1)));

    assertThat(check(chain).start()).hasSize(1);
    assertThat(check(calls).start()).hasSize(1);
    assertThat(check(globals).globals()).hasSize(MANY);
  }

  private static String doubling(String first, String next) {
    return declarations(200, i -> i == 0 ? first : next.formatted(i, i - 1));
  }

  private static String declarations(int count, IntFunction<String> declaration) {
    return IntStream.range(0, count)
        .mapToObj(declaration)
        .collect(Collectors.joining("\n", "", "\nfunc main() {}"));
  }
}
