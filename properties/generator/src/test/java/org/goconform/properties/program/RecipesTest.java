package org.goconform.properties.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.properties.generators.Dice;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecipesTest {
  private static final int PROGRAMS = 300;

  static Stream<Named<Function<Recipes, Draft>>> recipes() {
    return Stream.of(
        Named.of("mixed", Recipes::mixed),
        Named.of("control", Recipes::control),
        Named.of("order", Recipes::order),
        Named.of("panics", Recipes::panics),
        Named.of("copies", Recipes::copies),
        Named.of("slices", Recipes::slices),
        Named.of("maps", Recipes::maps),
        Named.of("strings", Recipes::strings),
        Named.of("arithmetic", Recipes::arithmetic));
  }

  private static List<Program> programs(Function<Recipes, Draft> recipe) {
    return IntStream.range(0, PROGRAMS)
        .mapToObj(seed -> Program.parse("x.go", recipe.apply(new Recipes(new Dice(seed))).source()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void programsAreValidOnEveryWordSizeAndOldReleases(Function<Recipes, Draft> recipe) {
    for (Program program : programs(recipe)) {
      for (WordSize word : WordSize.values()) {
        assertThat(GoVersion.oldestWith(program.checked(word).features()))
            .isLessThanOrEqualTo(new GoVersion(14));
      }
      assertThat(Program.of("x.go", program.syntax()).syntax()).isEqualTo(program.syntax());
    }
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void programsMostlyRunToTheirEndAndPrintWhatTheJudgeCanDecide(Function<Recipes, Draft> recipe) {
    Target target = ReferenceTarget.of("reference", Profiles.LIBGODC);
    List<Program> programs = programs(recipe);

    List<Transcript> transcripts = target.run(programs, 1);

    for (int i = 0; i < PROGRAMS; i++) {
      Transcript transcript = transcripts.get(i);
      assertThat(transcript.output()).as(programs.get(i).source()).matches("[ -~\n]*");
      assertThat(Judge.judge(programs.get(i), target.info(), transcript).kind())
          .as(programs.get(i).source())
          .isEqualTo(Judgement.Kind.CONFORMS);
    }
    assertThat(transcripts)
        .filteredOn(transcript -> transcript.ending() == Ending.RETURNED)
        .hasSizeGreaterThan(PROGRAMS * 4 / 5);
  }
}
