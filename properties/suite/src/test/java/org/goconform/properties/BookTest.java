package org.goconform.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.runner.Options;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Example;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.process.Cache;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The chapters and the properties belong together, and what the chapters show is true. */
class BookTest {
  private static final Catalogue BOOK = Catalogue.bundled();

  @Test
  void everyRuleHasAPropertyAndEveryPropertyARule() {
    assertThat(PropertyIndex.bundled().rules())
        .containsExactlyInAnyOrderElementsOf(BOOK.rules().stream().map(SpecRule::id).toList());
  }

  @Test
  void programsAreValidAtBothWordSizesAndNoNewerThanTheirRule() {
    GoVersion oldestTarget = GoVersion.parse("1.14");
    Generator generator = new Generator(PropertyIndex.bundled(), Options.DEFAULT_SEED);

    assertThat(
            BOOK.select(
                List.of(
                    "value",
                    "string",
                    "array",
                    "slice",
                    "literal",
                    "map",
                    "compare",
                    "range",
                    "order",
                    "goto",
                    "method",
                    "interface",
                    "embed",
                    "struct",
                    "generic",
                    "iterator",
                    "channel",
                    "goroutine",
                    "unsafe",
                    "slices",
                    "maps")))
        .allSatisfy(
            rule -> {
              for (Trial trial : generator.trials(rule, 0, 30)) {
                Program program = Program.parse(rule.id(), trial.source());
                for (WordSize word : WordSize.values()) {
                  assertThat(GoVersion.oldestWith(program.checked(word).features()))
                      .as(trial.source())
                      .isLessThanOrEqualTo(Collections.max(List.of(oldestTarget, rule.since())));
                }
              }
            });
  }

  /** The examples of rules need no test of their own, since each is its rule's first try. */
  @ParameterizedTest
  @ValueSource(strings = {"reference", "reference:gc-1.17", "reference:gc-1.24", "sh4"})
  void examplesOutsideRulesPrintWhatTheBookShows(String name) {
    try (Target target = Targets.discover(Config.NONE).open(name)) {
      assertExamplesHold(target);
    }
  }

  @Test
  void examplesOutsideRulesHoldOnRealGo() {
    Path go = Cache.folder().resolve("go-1.24/bin/go");
    assumeTrue(Files.isExecutable(go), "Go 1.24 is not in the cache");

    try (Target target = Targets.discover(Config.NONE).open("go:" + go)) {
      assertExamplesHold(target);
    }
  }

  private static void assertExamplesHold(Target target) {
    List<Example> examples =
        BOOK.chapters().stream()
            .flatMap(chapter -> chapter.illustrations().stream())
            .filter(
                example ->
                    Specimen.judged(example.program(), Tier.LANGUAGE)
                        .obstacle(target.info())
                        .isEmpty())
            .filter(example -> example.outputOn(target.info()).isPresent())
            .toList();
    List<Transcript> runs = target.run(examples.stream().map(Example::program).toList(), 1);

    assertThat(examples).hasSizeGreaterThanOrEqualTo(4);
    for (int i = 0; i < examples.size(); i++) {
      Example example = examples.get(i);
      Example.Output shown = example.outputOn(target.info()).orElseThrow();
      assertThat(runs.get(i))
          .as(example.name())
          .returns(shown.text(), Transcript::output)
          .returns(shown.ending(), Transcript::ending);
      assertThat(Judge.judge(example.program(), target.info(), runs.get(i)).kind())
          .as(example.name())
          .isEqualTo(Judgement.Kind.CONFORMS);
    }
  }
}
