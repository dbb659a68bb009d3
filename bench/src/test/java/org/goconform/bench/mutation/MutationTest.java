package org.goconform.bench.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.guest.images.Sh4Tools;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.spec.CannotRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3122 | cmp/hs r2,r1       | cmp/hi r2,r1",
        "3127 | cmp/gt r2,r1       | cmp/ge r2,r1",
        "4111 | cmp/pz r1          | cmp/pl r1",
        "8808 | cmp/eq #8,r0       | sett / cmp/eq #9,r0",
        "8d02 | bt.s 0x8           | bf.s 0x8",
        "e1ff | mov #-1,r1         | mov #0,r1",
        "1121 | mov.l r2,@(4,r1)   | nop",
        "2125 | mov.w r2,@-r1      | add #-2,r1",
        "410b | jsr @r1            | nop",
        "412b | jmp @r1            | rts",
        "6122 | mov.l @r2,r1       | ''",
        "2f86 | mov.l r8,@-r15     | ''",
        "7ffc | add #-4,r15        | ''"
      })
  void anInstructionHasTheseMutants(String hex, String original, String mutants) {
    int word = Integer.parseInt(hex, 16);

    assertThat(Disassembler.format(word, 0)).isEqualTo(original);
    assertThat(
            Stream.of(Mutation.values())
                .flatMapToInt(mutation -> mutation.apply(word).stream())
                .mapToObj(changed -> Disassembler.format(changed, 0))
                .collect(Collectors.joining(" / ")))
        .isEqualTo(mutants);
  }

  @Test
  void anEquivalentThatIsNoLongerAMutantIsRefused() {
    assertThatThrownBy(() -> Equivalents.parse("- Why: `gone+0x2/constant`.", List.of()))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("gone+0x2/constant");
  }

  @Test
  void onlyARuleThatReachesAMutantKillsIt() {
    assumeTrue(Sh4Tools.find("sh-elf-addr2line").isPresent(), "no sh-elf-addr2line");
    var run = new MutationRun();
    run.equivalentsPage = Path.of("../docs/equivalent-mutants.md");
    run.rules = List.of("slice.copy.*");
    run.tries = 30;
    run.only = Pattern.compile("(typedslicecopy|mapdelete)\\+.*/branch-sense");

    Scorecard scorecard = run.score();

    assertThat(scorecard.mutants())
        .allSatisfy(
            mutant ->
                assertThat(scorecard.campaign().killer(mutant).isPresent())
                    .as(mutant.name())
                    .isEqualTo(mutant.site().file().equals("slice.c")));
    assertThat(scorecard.rate()).isStrictlyBetween(0.0, 100.0);
  }
}
