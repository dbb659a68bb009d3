package org.goconform.runner.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goconform.reference.ReferenceTarget;
import org.goconform.runner.Faulty;
import org.goconform.runner.Listener;
import org.goconform.runner.Samples;
import org.goconform.runner.diff.Difference.Kind;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Target;
import org.junit.jupiter.api.Test;

class DiffTest {
  private static final String COPYING = "slice.copy.leading-elements";

  private static List<Difference> diff(Target a, Target b, String rule) {
    return new Diff(a, b, Samples.options(rule).withTries(20), Listener.NONE).run().differences();
  }

  private static Target sound(String name) {
    return new Faulty(name, 1);
  }

  private static Target faulty(String name) {
    return new Faulty(name, 1, Faulty.COPIES_NOTHING);
  }

  @Test
  void eachViolationIsLaidAtTheRightDoor() {
    assertThat(diff(faulty("a"), sound("b"), COPYING))
        .extracting(Difference::kind)
        .containsOnly(Kind.VIOLATION_BY_A);
    assertThat(diff(sound("a"), faulty("b"), COPYING))
        .extracting(Difference::kind)
        .containsOnly(Kind.VIOLATION_BY_B);
    assertThat(diff(faulty("a"), faulty("b"), COPYING))
        .extracting(Difference::kind)
        .containsOnly(Kind.VIOLATION_BY_BOTH);
    assertThat(diff(sound("a"), sound("b"), COPYING)).isEmpty();
  }

  @Test
  void anotherGrowthIsALegalChoice() {
    Target gc = ReferenceTarget.of("gc", Profiles.BUILT_IN.named("gc-1.22"));

    List<Difference> differences = diff(sound("libgodc"), gc, Samples.GROWTH);

    assertThat(differences).extracting(Difference::kind).containsExactly(Kind.LEGAL_CHOICE);
    assertThat(differences.get(0).a().transcript().output())
        .isNotEqualTo(differences.get(0).b().transcript().output());
  }
}
