package org.goconform.runner.triage;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CausesTest {
  private static Cause cause(String header, String body) {
    String text =
        """
        // goconform reproducer, format 1
        // seed: 1
        %s
        package main
        type T int
        func (T) m() {}
        var g [1]int
        func two(...int) (int, int) { return 1, 2 }
        func main() { %s }
        """;
    return Causes.of(Replay.of("p.go", text.formatted(header, body)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a, b := 1, []int{}; println(a, len(b))          | literal in a tuple
          a := 1; a, b := a, 2; println(a, b)             | redeclaration in a tuple
          a, b := 1, 2; a, b = b, a; println(a)           | tuple of variables
          s := []int{0}; s, s[0] = nil, 1                 | tuple into an element
          m := map[int]int{}; m[0], m[1] = 0, 1           | tuple into a map
          s := []int{0}; s[0], _ = two(1)                 | results into an element
          s := []int{0}; s[0], _ = map[int]int{}[0]       | comma-ok into an element
          a := [1]int{}; a = [1]int{1}; println(a[0])     | literal over a variable
          g[0]++                                          | part of a global
          p := new([1]int); p[0] = 1                      | store through an array pointer
          defer println(1)                                | deferred arguments
          defer T(0).m()                                  | deferred method
          T.m(0)                                          | method expression
          two()                                           | no variadic arguments
          println(two(1))                                 | results as arguments
          n := 1; println(1 << n)                         | shift of a constant
          _ = []*[]int{{1}}                               | elided pointer literal
          s := "a"; for range s { s = "" }                | range with a changed operand
          select { case make(chan int, 1) <- 1: }         | send in select
          """)
  void aCauseNamesTheFormOfAStatement(String body, String form) {
    assertThat(cause("", body).features()).contains(form);
    assertThat(cause("", "println(1)").features()).doesNotContain(form);
  }

  @Test
  void aMessageKeepsItsWordsAndItsFrameButNoType() {
    String header =
        """
        // fault: crash
        // message: cannot set struct { Name struct { Inner int } } to func(Kind) (Kind, int) here
        // message: reflect.Value.Set
        // message: reflect/value.go:21
        // message: example.org/vm/interp.(*frame).assign.func6
        // message: example.org/vm/interp/run.go:736""";

    Cause cause = cause(header, "copy([]int{}, []int{})");

    assertThat(cause)
        .hasToString("crash (cannot set to here) in interp.frame.assign:736 with {copy slice}");
    assertThat(Cause.parse(cause.toString())).isEqualTo(cause);
  }

  @Test
  void theWordsAfterALongTypeCount() {
    String header =
        "// fault: rejected\n// message: struct { " + "Field int; ".repeat(30) + "} is wrong";

    assertThat(cause(header, "").symptom()).isEqualTo("rejected (is wrong)");
  }
}
