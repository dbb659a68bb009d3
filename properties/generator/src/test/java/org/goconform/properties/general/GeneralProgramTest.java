package org.goconform.properties.general;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Guide;
import org.goconform.spec.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeneralProgramTest {
  private static final int DRAFTS = 60;

  @ParameterizedTest
  @EnumSource
  void draftsAreValidAndFewAreTurnedDown(Variety variety) {
    List<String> objections =
        LongStream.range(0, DRAFTS)
            .mapToObj(seed -> GeneralProgram.draft(variety, new Dice(seed)))
            .flatMap(draft -> GeneralProgram.objection(draft).stream())
            .toList();

    assertThat(objections).noneMatch(why -> why.startsWith("invalid")).hasSizeLessThan(DRAFTS / 5);
  }

  @ParameterizedTest
  @EnumSource
  void programsUseNothingNewerThanTheirVarietyAllows(Variety variety) {
    for (long seed = 0; seed < DRAFTS / 3; seed++) {
      Program program = Program.parse("x.go", new GeneralProgram(variety, seed).source());

      assertThat(program.types(Guide.WORD).features())
          .filteredOn(feature -> !variety.has(feature))
          .isEmpty();
    }
  }

  @Test
  void aDraftThatDoesNotEndOrPanicsIsTurnedDown() {
    assertThat(GeneralProgram.objection("package main\nfunc main() { for { println() } }"))
        .isPresent();
    assertThat(GeneralProgram.objection("package main\nfunc main() { println(); panic(1) }"))
        .isPresent();
    assertThat(GeneralProgram.objection("package main\nfunc main() { println() }")).isEmpty();
  }
}
