package org.goconform.runner;

import java.util.Map;
import java.util.Optional;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.generate.Trials;
import org.goconform.spec.targets.Target;

/**
 * What a run's failures are held against, and where its programs come from.
 *
 * @param expectations by the target's name
 * @param baselines by a target's name, another on which a failure has to pass before it counts
 * @param records whether results are to hold what an update of the expectations needs
 * @param trials in place of the bundled properties
 */
public record Setup(
    Map<String, Expectations> expectations,
    Map<String, Target> baselines,
    boolean records,
    Optional<Trials> trials) {
  public static Setup of(Map<String, Expectations> expectations) {
    return new Setup(expectations, Map.of(), false, Optional.empty());
  }

  public Setup against(Map<String, Target> others) {
    return new Setup(expectations, others, records, trials);
  }

  public Setup recording() {
    return new Setup(expectations, baselines, true, trials);
  }

  public Setup from(Trials others) {
    return new Setup(expectations, baselines, records, Optional.of(others));
  }

  public Optional<Target> baseline(String target) {
    return Optional.ofNullable(baselines.get(target));
  }
}
