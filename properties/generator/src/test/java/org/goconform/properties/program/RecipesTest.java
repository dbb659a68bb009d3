package org.goconform.properties.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecipesTest {
  private static final int PROGRAMS = 300;

  /** The release that a recipe needs, if that is later than Go 1.14. */
  private static final Map<Recipe, Integer> RELEASES =
      Map.of(
          Recipe.ARRAY_CONVERSIONS,
          20,
          Recipe.RANGE_CHANGES,
          21,
          Recipe.NAN_KEYS,
          21,
          Recipe.NEWER_FEATURES,
          26);

  private static List<RandomProgram> drawn(Recipe recipe) {
    List<RandomProgram> drawn = new ArrayList<>();
    Random random = new Random(1);
    JqwikSession.run(
        () -> {
          RandomGenerator<RandomProgram> generator = RandomPrograms.by(recipe).generator(PROGRAMS);
          while (drawn.size() < PROGRAMS) {
            drawn.add(generator.next(random).value());
          }
        });
    return drawn;
  }

  private static List<Program> programs(Recipe recipe) {
    return drawn(recipe).stream().map(program -> Program.parse("x.go", program.source())).toList();
  }

  @ParameterizedTest
  @EnumSource(Recipe.class)
  void aSeedFixesThePrograms(Recipe recipe) {
    List<String> sources = drawn(recipe).stream().map(RandomProgram::source).toList();

    assertThat(drawn(recipe)).map(RandomProgram::source).isEqualTo(sources);
    assertThat(Set.copyOf(sources)).hasSizeGreaterThan(PROGRAMS * 9 / 10);
  }

  @ParameterizedTest
  @EnumSource(Recipe.class)
  void programsAreValidOnEveryWordSizeAndOldReleases(Recipe recipe) {
    for (Program program : programs(recipe)) {
      for (WordSize word : WordSize.values()) {
        assertThat(GoVersion.oldestWith(program.checked(word).features()))
            .isLessThanOrEqualTo(new GoVersion(RELEASES.getOrDefault(recipe, 14)));
      }
      assertThat(Program.of("x.go", program.syntax()).syntax()).isEqualTo(program.syntax());
    }
  }

  @ParameterizedTest
  @EnumSource(value = Recipe.class, mode = EnumSource.Mode.EXCLUDE, names = "BOUNDS_WALK")
  void programsMostlyRunToTheirEndAndPrintWhatTheJudgeCanDecide(Recipe recipe) {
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
