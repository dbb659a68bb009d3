package org.goconform.runner.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupTest {
  private static Finding finding(String rule, String cause, String header) {
    return new Finding("t", rule, Verdict.FAIL, cause, "type Node " + rule, 0, "", "", header, "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | wrong output with {method value}             | wrong output with {map read, method value}
          1 | wrong output with {method value}             | spurious panic (nil pointer) with {method value}
          1 | crash (boom) in vm.f:1 with {div}            | crash (boom) in vm.f:1 with {goto}
          1 | rejected (invalid type) with {generics}      | rejected (invalid type Node) with {generics}
          1 | wrong output with {array key, range map}     | wrong output with {range map, struct key}
          2 | wrong output with {float key, range map}     | wrong output with {range map, struct key}
          2 | wrong output with {array key, delete}        | wrong output with {delete, struct key}
          2 | wrong output with {append}                   | wrong output with {address, append}
          2 | rejected (invalid type) with {generics}      | rejected (invalid type here) with {generics}
          2 | wrong output with {defer}                    | spurious panic (nil pointer) with {defer}
          2 | wrong output with {generics}                 | wrong output with {generics, goto}
          2 | wrong output with {literal in a tuple}       | wrong output with {go, literal in a tuple}
          2 | wrong output with {part of a global}         | wrong output with {part of a global, shr}
          2 | wrong output with {method value}             | wrong output with {deferred method, method value}
          2 | wrong output with {method value}             | missing panic with {method value}
          2 | wrong output with {constants only}           | wrong output with {constants only}
          2 | crash (boom) in vm.f:1 with {generics}       | crash (boom) in vm.g:1 with {generics}
          2 | spurious panic (out of range) in vm.f:1 with {goto} | spurious panic (out of range) in vm.f:1 with {div}
          """)
  void twoCausesMakeSoManyGroups(int groups, String one, String other) {
    assertThat(Group.of(List.of(finding("a", one, ""), finding("b", other, "")))).hasSize(groups);
  }

  @Test
  void whatMendsOnlyOneOfTwoFaultsKeepsThemApart() {
    String cause = "wrong output with {append}";
    Finding mended = finding("a", cause, "// passes:  with -N\n");

    assertThat(Group.of(List.of(mended, finding("b", cause, "")))).hasSize(1);
    assertThat(Group.of(List.of(mended, finding("b", cause, "// fails:   with -N\n")))).hasSize(2);
  }
}
