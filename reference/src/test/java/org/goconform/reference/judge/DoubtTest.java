package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.UNDECIDED;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;
import static org.goconform.reference.judge.Outputs.expect;
import static org.goconform.reference.judge.Outputs.judge;

import java.util.List;
import org.goconform.reference.Programs;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What does not depend on an open choice is judged, however many ways that choice has. */
class DoubtTest {
  private static final String GROWN = "s := append([]int{1}, 2)\n";
  private static final String FORTY = "m := map[int]int{}\nfor i := 0; i < 40; i++ { m[i] = i }\n";

  /** Each leaves {@code n} unknown. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        GROWN + "n := cap(s) * 1000",
        GROWN + "n := 0\nif cap(s)%2 == 1 { n = 5 }",
        GROWN + "n := 0\nfor i := 0; i < cap(s)*2; i++ { if i == 1 { continue }; n += 1000 }",
        GROWN + "n := 0\nfunc() { if cap(s)%2 == 1 { return }; n = 5 }()",
        GROWN + "a := []int{0, 0}\nb := a\nb[cap(s)%2] = 5\nn := a[0]",
        GROWN + "n := 0\np := &n\nf := func(c int) { *p = c * 1000 }\nf(cap(s))",
        GROWN + "n := 0\nfs := []func(){func() {}, func() { n = 5 }}\nfs[cap(s)%2]()",
        GROWN
            + "n := 0\nfunc() { defer func() { recover() }(); n = cap(s) * 1000; _ = s[cap(s)-2]; n = 5 }()",
        GROWN + "w := map[int]int{}\nw[cap(s)%2] = 5\nn := w[0]",
        FORTY + "n := 0\nfor k := range m { n = n*3 + k }",
        FORTY + "var keys []int\nfor k := range m { keys = append(keys, k) }\nn := keys[0] * 1000",
        "f := 1e30\nn := int(f)"
      })
  void aLineThatDoesNotDependOnTheChoiceIsStillJudged(String choice) {
    String program = "other := []int{8}\n" + choice + "\nprintln(n, other[0])\nprintln(9)";

    expect(program, UNDECIDED, "77777 8|9|");
    expect(program, VIOLATION, "77777 7|9|", "77777 8|7|", "x 8|9|", "77777 8|", "77777 8|9|9|");
  }

  @Test
  void anUnprintedCapacityKeepsItsBounds() {
    String program = GROWN + "c := cap(s)\nif c > 0 {\nprintln(c >= len(s), c)\n}";

    expect(program, VIOLATION, "false 2|", "true 1|", "");
  }

  @Test
  void aVariableIsKnownAgainOnceItIsAssigned() {
    expect(GROWN + "n := cap(s) * 2\n_ = n\nn = 3\nprintln(n)", VIOLATION, "4|");
  }

  @Test
  void linesThatMayOrMayNotBePrintedHideNothingAfterThem() {
    String program =
        GROWN + "for i := 0; i < cap(s)/3; i++ { println(i) }\nprintln(\"end\", len(s))";

    expect(program, UNDECIDED, "0|1|2|3|4|5|6|end 2|");
    expect(program, VIOLATION, "0|1|end 3|", "0|1|");
    assertThat(judge(program, new Transcript("0\nend 3\n", Ending.RETURNED, "")).explanation())
        .isEqualTo("did not print \"end 2\"");
  }

  @Test
  void aRangeThatInsertsAKeyAndCountsHasTwoAnswers() {
    for (String body :
        List.of("n++; m[99] = 1", "n++; if k == 7 { m[99] = 1 }", "if n == 0 { m[99] = k }; n++")) {
      String program = FORTY + "n := 0\nfor k := range m { _ = k; " + body + " }\nprintln(n)";
      expect(program, CONFORMS, "40|", "41|");
      expect(program, VIOLATION, "39|", "77777|");
    }
  }

  @Test
  void aRangeInAnUnknownOrderStillRunsOnceForEachEntry() {
    String program = FORTY + "n, h := 0, 0\nfor k := range m { h = h*3 + k; n++ }\nprintln(h, n)";

    expect(program, VIOLATION, "5 39|", "5 41|");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t := k + v; println(t)",
        "if k%3 > 0 { println(2 * k) }",
        "show(k + v)",
        "n += v; println(n)",
        "w[k] = v; println(float64(k) / 2)"
      })
  void aRangeThatComputesBeforeItPrintsIsDecided(String body) {
    String program =
        "func show(n int) { println(n) }\nfunc main() {\nn, m, w := 0, map[int]int{}, map[int]int{}\nfor i := 0; i < 300; i++ { m[i] = i }\nfor k, v := range m { _, _ = k, v; "
            + body
            + " }\n_, _ = n, w\n}";
    String right = Programs.run(program).output();
    int middle = right.indexOf('\n', right.length() / 2) + 1;

    expect(program, CONFORMS, right);
    expect(program, VIOLATION, right.substring(0, middle) + "777777" + right.substring(middle));
  }

  @Test
  void manyAppendsThatMayShareHideNothingElse() {
    String program =
        "n := 0\nfor i := 0; i < 30; i++ {\n"
            + GROWN
            + "t := append(s, 3)\nt[0] = 9\nn = n*2 + s[0]/9\n}\nprintln(n, 8)";

    expect(program, UNDECIDED, "357913941 8|");
    expect(program, VIOLATION, "357913941 7|");
  }
}
