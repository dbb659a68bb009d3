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
 * @param baseline a target on which a failure has to pass before it counts
 * @param records whether results are to hold what an update of the expectations needs
 * @param trials in place of the bundled properties
 */
public record Setup(
    Map<String, Expectations> expectations,
    Optional<Target> baseline,
    boolean records,
    Optional<Trials> trials) {
  public static Setup of(Map<String, Expectations> expectations) {
    return new Setup(expectations, Optional.empty(), false, Optional.empty());
  }

  public Setup against(Target other) {
    return new Setup(expectations, Optional.of(other), records, trials);
  }

  public Setup recording() {
    return new Setup(expectations, baseline, true, trials);
  }

  public Setup from(Trials others) {
    return new Setup(expectations, baseline, records, Optional.of(others));
  }
}
