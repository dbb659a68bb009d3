package org.goconform.spec.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.spec.Samples.check;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.Samples;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenericsTest {
  private static final String PAIR = "type P[A, B any] struct{ a *A; b *B }\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [T any](a, b T) | f(1, 2.5) | [float64]
      [T any](a, b T) | f([]int{}, S{}) | [S]
      [T any](a, b T) | f(make(chan int), make(<-chan int)) | [<-chan int]
      [L ~[]E, E any](L) | f(S{}) | [S, int]
      [T any, P *T]() | f[S]() | [S, *S]
      [T interface{ m() R }, R any](T) | f(S{}) | [S, string]
      [T any](T) | var _ func(S) = f | [S]
      """)
  void typeArgumentsAreInferred(String signature, String use, String arguments) {
    String code =
        "type S []int; func (S) m() string { return `` }; func f%s {}; func main() { %s }";
    Program program = Program.parse("x.go", Samples.file(code.formatted(signature, use)));
    Name mention =
        program.syntax().find(Name.class).stream()
            .filter(it -> it.text().equals("f"))
            .toList()
            .get(1);

    assertThat(program.types(WordSize.BITS_64).typeArguments(mention)).hasToString(arguments);
  }

  @Test
  void whatGcTakesAtAnyLanguageLevelStillNeedsItsRelease() {
    assertThat(check("func f[T any](...T) {}; func main() { f(1, 2.5) }").features())
        .contains(Feature.FULL_INFERENCE);
    assertThat(check("func f[T any]() { type L int }; func main() {}").features())
        .contains(Feature.GENERIC_LOCAL_TYPES);
    assertThat(check("type A[T A[T]] interface{}; func main() {}").features())
        .contains(Feature.RECURSIVE_CONSTRAINTS);
    assertThat(check("func f[T interface{ m(T) }]() {}; func main() {}").features())
        .doesNotContain(Feature.RECURSIVE_CONSTRAINTS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type I interface{ m() interface{ I } }",
        "type I[T any] interface{ ~[]T; ~[]int }",
        "for range func(func(...int) bool) {} {}"
      })
  void theOddestTypesAreRefusedAndNotCalledInvalid(String code) {
    assertThatThrownBy(() -> check(code)).hasMessageEndingWith(SourceError.outside(""));
  }

  static Stream<String> explosive() {
    return Stream.of(
        "func d[T any](T) (p P[T, T]) { return }; var _ = "
            + "d(".repeat(60)
            + "1"
            + ")".repeat(60),
        chain("type T%d[X any] struct{ *T%d[P[X, X]] }") + "type T200[X any] int",
        "type H T150[int]\n" + chain("type T%d[X any] T%d[P[X, X]]") + "type T200[X any] []X",
        "type T200[X any] = X0; type X0 int; var _ T150[int]\n"
            + chain("type T%d[X any] = P[T%d[X], T%<d[X]]"),
        chain("type T%d struct{ *T%d }") + "type T200 int",
        chain("func f%d[T any]() { f%d[P[T, T]]() }") + "func f200[T any]() {}; var _ = f0[int]");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("explosive")
  void typesThatMultiplyMeetALimit(String code) {
    assertThatThrownBy(() -> check(PAIR + code + "\nfunc main() {}"))
        .hasMessageEndingWith(Structure.TOO_LARGE);
  }

  private static String chain(String link) {
    return IntStream.range(0, 200)
        .mapToObj(i -> link.formatted(i, i + 1) + "\n")
        .collect(joining());
  }

  @Test
  void anInstanceThatPrintsAStructIsRefused() {
    Program program =
        Program.parse(
            "x.go",
            "package main\nfunc show[T any](x T) { println(x) }\nfunc main() { show(1); show(struct{}{}) }");

    assertThatThrownBy(() -> program.checked(WordSize.BITS_64))
        .hasMessage("x.go:2:25: illegal types for operand: print of struct{}");
  }

  /** gc lets {@code -lang=go1.23} have them, but that release needs an experiment turned on. */
  @Test
  void aGenericAliasNeedsTheReleaseAfterItsExperiment() {
    String source =
        "package main\ntype S[K comparable] = map[K]bool\nfunc main() { var _ map[int]bool = S[int]{} }";

    assertThat(
            GoVersion.oldestWith(
                Program.parse("x.go", source).checked(WordSize.BITS_64).features()))
        .isEqualTo(new GoVersion(24));
  }
}
