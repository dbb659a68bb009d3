package org.goconform.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.goconform.reference.ReferenceTarget;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The rules on the reference, a test for each topic, so that PIT can stop at the first that fails.
 */
class ReferenceConformsTest {
  private static final int TRIES = Integer.getInteger("goconform.tries", 20);

  static Stream<String> topics() {
    return Catalogue.bundled().rules().stream()
        .map(rule -> rule.id().substring(0, rule.id().indexOf('.')) + ".*")
        .distinct();
  }

  @ParameterizedTest
  @MethodSource("topics")
  void everyTryIsDecidedAndPasses(String topic) {
    assertConforms(Profiles.LIBGODC, topic);
  }

  @ParameterizedTest
  @CsvSource({"gc-1.26, map", "gc-1.24-32, map.swiss"})
  void soItIsWithSwissMaps(String profile, String topic) {
    assertConforms(Profiles.BUILT_IN.named(profile), topic);
  }

  private static void assertConforms(Profile profile, String topic) {
    Target reference = ReferenceTarget.of("reference", profile);
    List<SpecRule> rules =
        Catalogue.bundled().select(List.of(topic)).stream()
            .filter(rule -> rule.skipReason(reference.info()).isEmpty())
            .toList();

    for (SpecRule rule : rules) {
      Options options = Options.of(List.of(rule)).withTries(TRIES).withThreads(1);
      assertThat(new Check(List.of(reference), options, Map.of(), Listener.NONE).run().results())
          .singleElement()
          .returns(Verdict.PASS, Result::verdict)
          .returns((long) TRIES, Result::tries);
    }
  }
}
