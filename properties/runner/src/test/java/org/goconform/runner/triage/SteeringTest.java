package org.goconform.runner.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.LongStream;
import org.goconform.runner.results.Cause;
import org.junit.jupiter.api.Test;

class SteeringTest {
  private static final Cause KNOWN = Cause.parse("wrong output with {delete, range map}");

  private final Steering steering = new Steering();

  private long admitted(String... features) {
    return LongStream.range(0, 1000)
        .filter(seed -> steering.admits(Set.of(features), seed))
        .count();
  }

  @Test
  void whatComesNearANewCauseIsPreferredForAWhile() {
    steering.learn(Set.of(KNOWN));
    assertThat(admitted("delete")).isEqualTo(1000);
    assertThat(admitted("goto")).isBetween(600L, 730L);

    steering.learn(Set.of(KNOWN));
    steering.learn(Set.of(KNOWN));
    assertThat(admitted("goto")).isEqualTo(1000);
  }

  @Test
  void aKnownCauseIsAvoidedAsMuchAsItIsMet() {
    steering.learn(Set.of(KNOWN));
    assertThat(admitted("delete", "range map")).isEqualTo(1000);
    LongStream.range(0, 10).forEach(any -> steering.failed(KNOWN));
    steering.learn(Set.of(KNOWN));
    assertThat(admitted("delete", "range map")).isBetween(880L, 980L);

    LongStream.range(0, 1800).forEach(any -> steering.failed(KNOWN));
    steering.learn(Set.of(KNOWN));
    assertThat(admitted("delete", "range map")).isBetween(80L, 170L);
    assertThat(admitted("delete")).isEqualTo(1000);
  }

  @Test
  void secondLooksThatBringNothingBecomeRare() {
    int looks = 0;
    for (int failure = 0; failure < 100; failure++) {
      if (steering.looksAgain()) {
        looks++;
        steering.looked(false);
      }
    }
    assertThat(looks).isEqualTo(13);

    steering.looked(true);
    assertThat(steering.looksAgain()).isTrue();
  }
}
