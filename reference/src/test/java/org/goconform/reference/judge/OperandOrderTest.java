package org.goconform.reference.judge;

import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;
import static org.goconform.reference.judge.Outputs.expect;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An operation on the result of one call may run before or after the next call. */
class OperandOrderTest {
  private static final String CALLS =
"""
var s = []int{1}
var p = &s
func f(n int) int { println("f"); return n }
func g() int { println("g"); s[0] = 5; return 0 }
func box(x any) any { println("f"); return x }
""";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s[f(3)]",
        "len((*p)[:f(3)])",
        "s[:f(3)]",
        "[]int{1}[f(3)]",
        "\"ab\"[f(3)]",
        "1 / f(0)",
        "1 << f(-1)",
        "box(1).(string)",
        "[2]int(s[:f(1)])",
        "box(s) == any(s)",
        "map[any]int{box(s): 1}",
        "&s[f(3)]",
        "[]*int{nil}[f(0):][1]"
      })
  void itMayPanicBeforeTheNextCall(String operand) {
    String program = CALLS + "func main() { _, _ = " + operand + ", g() }";

    expect(program, CONFORMS, "f|!");
    expect(program, VIOLATION, "!", "g|!", "f|g|");
  }

  @Test
  void itMayReadBeforeOrAfterTheNextCall() {
    String program = CALLS + "func main() { println(s[f(0)]+1, g()) }";

    expect(program, CONFORMS, "f|g|2 0|", "f|g|6 0|");
    expect(program, VIOLATION, "f|g|3 0|");
  }
}
