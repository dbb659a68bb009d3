package org.goconform.runner.examine;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.spec.Program;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecimenTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "for range map[int]int{} {} | true",
        "go func() {}() | true",
        "for range []map[int]int{} {} | false"
      })
  void mapOrderAndSchedulesMakeRunsDiffer(String body, boolean open) {
    Program program = Program.parse("p.go", "package main\nfunc main() { " + body + " }");

    assertThat(Specimen.judged(program, Tier.LANGUAGE).leavesOrderOpen(WordSize.BITS_64))
        .isEqualTo(open);
  }
}
