package org.goconform.reference.judge;

import static org.goconform.reference.judge.Outputs.expect;

import org.goconform.reference.judge.Judgement.Kind;
import org.junit.jupiter.api.Test;

class UnsafeTest {
  private static String program(String body) {
    return "import \"unsafe\"\nfunc main() {\n" + body + "\n}\n";
  }

  @Test
  void theBitsOfAFloatAreTheSameEverywhere() {
    String program = program("f := 1.0; println(*(*uint64)(unsafe.Pointer(&f)) >> 52)");

    expect(program, Kind.CONFORMS, "1023|");
    expect(program, Kind.VIOLATION, "0|");
  }

  @Test
  void anotherByteOrderIsNoViolation() {
    String program = program("n := uint16(1); println(*(*byte)(unsafe.Pointer(&n)))");

    expect(program, Kind.CONFORMS, "1|");
    expect(program, Kind.UNDECIDED, "0|");
  }

  @Test
  void whatLiesBeyondAVariableIsNeverDecided() {
    expect(program("n := 1; println(unsafe.Slice(&n, 2)[1])"), Kind.UNDECIDED, "0|", "7|", "!");
  }

  @Test
  void aSliceOverAnAppendedArraySharesIt() {
    String program =
        program(
            """
            s := append([]int(nil), 1, 2, 3)
            t := unsafe.Slice(&s[1], 2)
            s = append(s, 4)
            s[2] = 9
            println(t[1])""");

    expect(program, Kind.CONFORMS, "3|", "9|");
    expect(program, Kind.VIOLATION, "2|");
  }
}
