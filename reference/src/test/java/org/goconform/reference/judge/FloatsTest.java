package org.goconform.reference.judge;

import static org.goconform.reference.judge.Judgement.Kind.CONFORMS;
import static org.goconform.reference.judge.Judgement.Kind.VIOLATION;
import static org.goconform.reference.judge.Outputs.expect;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloatsTest {
  private static final String OPERANDS = "x, y, z := 0.1, 10.0, -1.0\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "2.5 # 2.5 +2.500000e+000 2.500000 # NaN +Inf 2.6 2 -2.5 garbage 2.5x +2.500001e+000",
        "2.5e-7 # 2.5e-07 +2.500000e-007 0.000000 # -7.000000e-007 0 +0.000000e+000 2.6e-07",
        "1.0 / 3 # 0.3333333333333333 +3.333333e-001 0.333333 # 0.3333333333333334 0.3 0.333334",
        "float32(1) / 3 # 0.33333334 +3.333333e-001 0.3333333432674408 # 0.3333343",
        "complex(2.5, -1) # (2.5-1i) (+2.500000e+000-1.000000e+000i) # garbage (2.5+1i) (2.5-1i 2.5 (NaN-1i)"
      })
  void aFloatIsComparedByValueAtThePrintedPrecision(String value, String right, String wrong) {
    String program = "f := " + value + "\nprintln(f)";

    expect(program, CONFORMS, right.replace(" ", "|~").concat("|").split("~"));
    expect(program, VIOLATION, wrong.replace(" ", "|~").concat("|").split("~"));
  }

  @Test
  void infinitiesAndNanAreValuesToo() {
    String program = "big := 1e300\ninf := float64(big * big)\nprintln(inf, -inf, inf-inf)";

    expect(program, CONFORMS, "+Inf -Inf NaN|", "inf -inf nan|");
    expect(program, VIOLATION, "+Inf +Inf NaN|", "1e308 -Inf NaN|", "+Inf -Inf 0|");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "r := x*y + z",
        "t := x * y\nr := t + z",
        "p := new(float64)\n*p = x * y\nr := *p + z"
      })
  void operationsMayBeFusedAcrossStatements(String sum) {
    expect(OPERANDS + sum + "\nprintln(r == 0, r < 1)", CONFORMS, "true true|", "false true|");
    expect(OPERANDS + sum + "\nprintln(r == 0, r < 1)", VIOLATION, "true false|");
    expect(
        OPERANDS + sum + "\nprintln(r)",
        CONFORMS,
        "0|",
        "5.551115123125783e-17|",
        "+5.551115e-017|");
    expect(OPERANDS + sum + "\nprintln(r)", VIOLATION, "1e-15|", "-5.551115e-17|");
  }

  @Test
  void aConversionRoundsAndSoPreventsFusion() {
    expect(OPERANDS + "println(float64(x*y)+z == 0)", VIOLATION, "false|");
  }

  @Test
  void aFloat32MayKeepExtraPrecisionUntilItIsConverted() {
    String sum = "var a, b float32 = 1 << 24, 1\nt := a + b\n";

    expect(sum + "println(t - a)", CONFORMS, "0|", "1|");
    expect(sum + "println(float32(t) - a)", VIOLATION, "1|");
  }

  @Test
  void exactArithmeticHasOneAnswer() {
    expect("x, y := 1.5, 4.0\nprintln(x*y+1 == 7, int(x*y))", VIOLATION, "false 6|", "true 5|");
  }

  @Test
  void complexProductsAndQuotientsAreCompared() {
    String program = "a, b := complex(1, 2), complex(3, 4)\nprintln(a*b, a/b)";

    expect(program, CONFORMS, "(-5+10i) (0.44+0.08i)|", "(-5+10i) (0.44000000000000006+0.08i)|");
    expect(program, VIOLATION, "(-5+11i) (0.44+0.08i)|", "(-5+10i) (0.45+0.08i)|");
  }

  @Test
  void aDivisionByZeroMayPanic() {
    expect("z := 0.0\nprintln(1/z > 0)", CONFORMS, "true|", "!");
    expect("z := 0.0\nprintln(1/z > 0)", VIOLATION, "false|");
  }
}
