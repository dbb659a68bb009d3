package org.goconform.properties.broken;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.properties.broken.Replacement.expression;
import static org.goconform.properties.broken.Replacement.statements;

import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.Type;
import org.junit.jupiter.api.Test;

/** An edit that matched too much would let a rule pass for a fault that it is not about. */
class ReplacementTest {
  @Test
  void operatorsAndMissingPartsCountAndParenthesesDoNot() {
    assertEdits(
        expression("_1[_2+1:]").by("_1[_2:]"),
        "s, n := `abc`, 1; println(s[(n+1):], s[n-1:], s[:n+1], s[n+1:2])",
        "s, n := `abc`, 1; println(s[n:], s[n-1:], s[:n+1], s[n+1:2])");
  }

  @Test
  void aRepeatedHoleMatchesEqualTrees() {
    assertEdits(
        statements("_1++; _1--").by("_ = _1"),
        "a, b := 0, 0; a++; b--; b++; b--; a++",
        "a, b := 0, 0; a++; b--; _ = b; a++");
  }

  @Test
  void aRunHasAnyLength() {
    assertEdits(
        statements("println(_7, 0, _8)").by("println(_8, _7)"),
        "println(0); println(1, 2, 0, 3); println(4)",
        "println(); println(3, 1, 2); println(4)");
  }

  @Test
  void aConditionHoldsOnlyOfWhatWasChecked() {
    assertEdits(
        expression("-_1").where(1, Type::isInteger).by("^_1"),
        "n, x := 1, 1.5; _, _, _ = -n, -x, -(-n)",
        "n, x := 1, 1.5; _, _, _ = ^n, -x, -(^n)");
  }

  private static void assertEdits(Edit edit, String before, String after) {
    Program program = main(before);
    Meaning meaning = new Meaning(program.syntax(), program.types(Fault.TARGET.word()));

    assertThat(Printer.print((SourceFile) edit.apply(program.syntax(), meaning)))
        .isEqualTo(Printer.print(main(after).syntax()));
  }

  private static Program main(String body) {
    return Program.parse("edited.go", "package main\nfunc main() {" + body + "}\n");
  }
}
