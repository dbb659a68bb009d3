package org.goconform.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Rule;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.ReferenceTarget;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.generate.Trials;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Edition;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

/** The machinery with the properties that ship. */
class BundledPropertiesTest {
  private static final Options ALL =
      Options.of(Catalogue.bundled().rules()).withTries(25).withThreads(1);

  @Test
  void everyPropertyReachesItsHardSituations() {
    PropertyIndex index = PropertyIndex.bundled();
    Generator generator = new Generator(index, Options.DEFAULT_SEED);
    List<Method> properties =
        index.rules().stream().flatMap(rule -> index.of(rule).stream()).toList();

    List<String> misses = new ArrayList<>();
    for (Method property : properties) {
      int tries = Math.min(Trials.ROUND, property.getAnnotation(Rule.class).evaluated());
      Situations.missedBy(() -> generator.trials(property, 0, tries))
          .forEach(miss -> misses.add(property.getName() + ": " + miss));
    }

    assertThat(properties).isNotEmpty();
    assertThat(misses).isEmpty();
  }

  @Test
  void theyPassUnchangedOnATargetThatAnswersOnlyWholeBatches() {
    Faulty batches = new Faulty(withoutInspection(), 500, List.of());

    Report report = new Check(List.of(batches), ALL, Map.of(), Listener.NONE).run();

    for (Result result : report.results()) {
      boolean applies = Catalogue.bundled().get(result.rule()).skipReason(batches.info()).isEmpty();
      assertThat(result.verdict())
          .as("%s", result)
          .isEqualTo(applies ? Verdict.PASS : Verdict.SKIPPED);
    }
    assertThat(batches.batches())
        .anyMatch(batch -> batch.size() > 10)
        .allMatch(batch -> batch.size() <= 500);
  }

  @Test
  void aCheckCanBeAnsweredFromALogOfTheExportedPrograms() {
    Target board = withoutInspection();
    Options options = Options.of(Catalogue.bundled().select(List.of("slice.copy"))).withTries(25);
    Map<String, Transcript> log = new HashMap<>();
    for (Program program : Export.programs(board.info(), options).toList()) {
      log.put(program.source(), board.run(List.of(program), 1).get(0));
    }
    Transcript absent = new Transcript("", Ending.NOT_RUN, "not in the log");
    Target logged =
        Faulty.answering(board.info(), program -> log.getOrDefault(program.source(), absent));

    Report report = new Check(List.of(logged), options, Map.of(), Listener.NONE).run();

    assertThat(report.results())
        .allMatch(result -> result.verdict() == Verdict.PASS && result.tries() == 25);
  }

  @Test
  void aClassOfPropertiesCanLowerTheDefaultTriesButNotThoseAskedFor() {
    Target reference = ReferenceTarget.of("reference", Profiles.LIBGODC);
    Options limited =
        Options.of(Catalogue.bundled().select(List.of("channel.nil", "map.nil.read")));
    Function<Options, List<Long>> tries =
        options ->
            new Check(List.of(reference), options, Map.of(), Listener.NONE)
                .run().results().stream().map(Result::tries).toList();

    assertThat(tries.apply(limited)).containsExactly(1000L, 100L);
    assertThat(tries.apply(limited.withTries(120))).containsExactly(120L, 120L);
  }

  @Test
  void largeProgramsGetFewTriesOnlyWhereTheEvaluatorRunsThem() {
    Generator generator = new Generator(PropertyIndex.bundled(), 1);
    SpecRule rule = Catalogue.bundled().get("program.guards");
    TargetInfo target = withoutInspection().info();

    assertThat(generator.byDefault(rule, target, true)).isEqualTo(4);
    assertThat(generator.byDefault(rule, target, false)).isEqualTo(target.defaultTries());
  }

  /** Like a compiler, it gives only what a program prints. */
  private static Target withoutInspection() {
    Target reference = ReferenceTarget.of("batches", Profiles.BUILT_IN.named("gc-1.26"));
    TargetInfo its = reference.info();
    Set<Capability> plain = Set.of(Capability.STATEMENTS, Capability.RECOVER);
    return Faulty.answering(
        new TargetInfo(
            its.name(),
            "",
            its.language(),
            its.language(),
            its.word(),
            its.profile(),
            plain,
            500,
            25),
        program -> {
          Transcript whole = reference.run(List.of(program), 1).get(0);
          return new Transcript(whole.output(), whole.ending(), whole.detail());
        });
  }

  /** A stored file must be able to tell that it is from a goconform with other programs. */
  @Test
  void theEditionGoesUpWhenTheProgramsChange() {
    Generator generator = new Generator(PropertyIndex.bundled(), Options.DEFAULT_SEED);
    int digest =
        Catalogue.bundled().rules().stream()
            .flatMap(rule -> generator.trials(rule, 0, 5).stream())
            .map(Trial::source)
            .toList()
            .hashCode();

    assertThat(Map.entry(Edition.CURRENT, digest))
        .as("raise Edition.CURRENT once for a release, and say so in the changelog")
        .isEqualTo(Map.entry(2L, 108616228));
  }

  @Test
  void aPropertysProgramsDoNotDependOnItsName() {
    SpecRule rule = Catalogue.bundled().get(Samples.COPY);
    Function<Class<?>, List<String>> programs =
        type ->
            new Generator(new PropertyIndex(List.of(type)), 1)
                .trials(rule, 0, 9).stream().map(Trial::source).toList();

    assertThat(programs.apply(Renamed.class)).isEqualTo(programs.apply(Samples.class));
  }
}
