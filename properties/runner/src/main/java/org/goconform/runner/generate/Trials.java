package org.goconform.runner.generate;

import java.util.List;
import org.goconform.properties.kit.Trial;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.TargetInfo;

/** Where a run's programs come from. */
public interface Trials {
  /** The most trials that a round has. */
  int ROUND = 1000;

  /**
   * Up to {@code count} trials of a numbered round. A smaller count gives the first of a larger
   * one.
   */
  List<Trial> trials(SpecRule rule, int round, int count);

  /** The tries that a rule gets on a target if the user names none. */
  default int byDefault(SpecRule rule, TargetInfo target, boolean evaluated) {
    return target.defaultTries();
  }

  /** Why there are no more, once a round has none. */
  String exhaustion();
}
