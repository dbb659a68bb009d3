package org.goconform.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.junit.jupiter.api.Test;

class InterestTest {
  private static final Options HUNT =
      Samples.options("program.mixed", "slice.clear").withTime(Duration.ofHours(1));

  private static List<Long> turns(String rule, long[]... totals) {
    Interest interest = new Interest(Catalogue.bundled().get(rule), HUNT);
    List<Long> tries = new ArrayList<>(List.of(interest.tries(320)));
    for (long[] total : totals) {
      interest.learn(total[0], total[1]);
      tries.add(interest.tries(320));
    }
    return tries;
  }

  @Test
  void newCausesRaiseTheShareAndKnownOnesLowerIt() {
    assertThat(
            turns(
                "program.mixed",
                new long[] {1, 5},
                new long[] {2, 9},
                new long[] {2, 20},
                new long[] {2, 30},
                new long[] {2, 30}))
        .containsExactly(320L, 640L, 1280L, 320L, 80L, 320L);
  }

  @Test
  void aNarrowRuleThatFindsNothingGivesWayAndIsNeverDropped() {
    assertThat(
            turns(
                "slice.clear",
                new long[] {0, 0},
                new long[] {0, 0},
                new long[] {0, 0},
                new long[] {0, 0},
                new long[] {1, 1}))
        .containsExactly(40L, 10L, 10L, 10L, 10L, 640L);
  }

  @Test
  void aNarrowRuleHasAllItsTriesInACheckAndWhereNoOtherWantsThem() {
    SpecRule narrow = Catalogue.bundled().get("slice.clear");
    Options alone = Samples.options("slice.clear").withTime(Duration.ofHours(1));

    assertThat(new Interest(narrow, alone).tries(320)).isEqualTo(320);
    assertThat(new Interest(narrow, Options.of(HUNT.rules())).tries(320)).isEqualTo(320);
  }

  @Test
  void eachShardOfAHuntHasEveryRuleAndASeedOfItsOwn() {
    Options second = HUNT.withSeed(7).withShard(new Shard(2, 3));

    assertThat(second.rules()).isEqualTo(HUNT.rules());
    assertThat(second.seed()).isEqualTo(8);
  }
}
