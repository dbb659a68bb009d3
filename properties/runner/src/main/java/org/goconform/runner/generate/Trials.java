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

  /** Why there are no more, once a round has none. */
  String exhaustion();
}
