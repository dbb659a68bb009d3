package org.goconform.runner.generate;

import java.util.List;
import org.goconform.properties.kit.Trial;
import org.goconform.spec.rules.SpecRule;

/** Where a run's programs come from. */
public interface Trials {
  /** The most trials that a round has. */
  int ROUND = 1000;

  /**
   * Up to {@code count} trials of a numbered round. A smaller count gives the first of a larger
   * one.
   */
  List<Trial> trials(SpecRule rule, int round, int count);

  /** The tries that a rule gets if the user names none, given those that the target asks for. */
  default int byDefault(SpecRule rule, int targetsDefault) {
    return targetsDefault;
  }

  /** Why there are no more, once a round has none. */
  String exhaustion();
}
