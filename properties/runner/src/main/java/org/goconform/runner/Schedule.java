package org.goconform.runner;

import java.time.Duration;
import java.time.Instant;
import org.goconform.runner.examine.Deadline;
import org.goconform.runner.examine.Lane;
import org.goconform.spec.rules.SpecRule;

/**
 * When a run stops waiting. A hunt has the user's time. Otherwise only a target that compiles is
 * ever hurried, and only when the user has not named the tries.
 */
final class Schedule {
  /** With the last builds and the report, a slow target then ends within ten minutes. */
  static final Duration BUDGET = Duration.ofSeconds(510);

  /** What a hunt may take beyond its time, to shrink what it has just found. */
  private static final Duration GRACE = Duration.ofSeconds(30);

  private final Options options;
  private final Duration budget;
  private final int rulesAtOnce;
  private final Instant start = Instant.now();

  Schedule(Options options, Duration budget, int rulesAtOnce) {
    this.options = options;
    this.budget = budget;
    this.rulesAtOnce = rulesAtOnce;
  }

  /**
   * Until when a rule may run tries. One that has had some gives way earlier, so that the rules
   * after it have time too.
   */
  Deadline forTries(Lane lane, SpecRule rule, boolean hasHadSome) {
    if (options.time().isPresent()) {
      return new Deadline(start.plus(options.time().get()));
    }
    if (!hurries(lane)) {
      return Deadline.NEVER;
    }
    if (!hasHadSome) {
      return new Deadline(start.plus(budget));
    }
    int rules = options.rules().size();
    int begun = Math.min(rules, options.rules().indexOf(rule) + rulesAtOnce);
    return new Deadline(start.plus(budget.multipliedBy(4L * begun).dividedBy(5L * rules)));
  }

  Deadline forShrinking(Lane lane) {
    return options
        .time()
        .map(time -> new Deadline(start.plus(time).plus(GRACE)))
        .orElse(hurries(lane) ? new Deadline(start.plus(budget)) : Deadline.NEVER);
  }

  /** Whether a hunt goes round the rules once more. */
  boolean huntGoesOn() {
    return options.time().filter(time -> Instant.now().isBefore(start.plus(time))).isPresent();
  }

  String lateness() {
    return options.time().isPresent()
        ? Lane.OUT_OF_TIME
        : "the target is too slow for more; name the tries to wait for them";
  }

  private boolean hurries(Lane lane) {
    return lane.batches() && options.tries().isEmpty();
  }
}
