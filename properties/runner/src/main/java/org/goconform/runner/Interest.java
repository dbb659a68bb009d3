package org.goconform.runner;

import org.goconform.spec.rules.SpecRule;

/**
 * The share of a hunt that one rule gets. It rises while the rule gives new causes, and falls when
 * it gives none, most of all when it keeps meeting those that are known.
 */
final class Interest {
  private static final double MOST = 8;
  private static final double FIRST = 1.0 / 8;
  private static final double LEAST = 1.0 / 32;

  /** A rule about one sentence soon runs out of cases, while a whole program can meet any fault. */
  private final double resting;

  private double share;
  private long causes;
  private long failures;

  Interest(SpecRule rule, Options options) {
    boolean givesWay =
        options.time().isPresent()
            && !isBroad(rule)
            && options.rules().stream().anyMatch(Interest::isBroad);
    resting = givesWay ? LEAST : 1;
    share = givesWay ? FIRST : 1;
  }

  private static boolean isBroad(SpecRule rule) {
    return rule.id().startsWith("program.");
  }

  /** The tries of the next turn. */
  long tries(int usual) {
    return (long) Math.ceil(share * usual);
  }

  /** Takes the rule's totals after a turn. */
  void learn(long allCauses, long allFailures) {
    if (allCauses > causes) {
      share = Math.min(MOST, 2 * Math.max(1, share));
    } else if (allFailures > failures) {
      share = Math.max(resting / 4, share / 4);
    } else {
      share = Math.max(resting, share / 4);
    }
    causes = allCauses;
    failures = allFailures;
  }
}
