package org.goconform.runner.results;

import java.util.List;
import java.util.Set;
import org.goconform.spec.rules.Tier;

/**
 * One rule on one target.
 *
 * @param tries the programs that got a verdict
 * @param failures how many of them failed
 * @param reason why it was skipped or ran fewer tries than were asked for, or empty
 * @param findings one for each cause, the weightiest first
 * @param failingTries their digests, for an update of the expectations
 */
public record Result(
    String target,
    String rule,
    Tier tier,
    Verdict verdict,
    long tries,
    long failures,
    long millis,
    String reason,
    List<Finding> findings,
    Set<Integer> failingTries) {
  /** A result as a report keeps it. */
  public Result(
      String target,
      String rule,
      Tier tier,
      Verdict verdict,
      long tries,
      long failures,
      long millis,
      String reason,
      List<Finding> findings) {
    this(target, rule, tier, verdict, tries, failures, millis, reason, findings, Set.of());
  }

  /** Starts the reason of a rule that goconform itself could not get through. */
  public static final String ERROR = "internal error: ";

  public boolean isError() {
    return reason.startsWith(ERROR);
  }

  public Result as(Verdict other) {
    return new Result(
        target, rule, tier, other, tries, failures, millis, reason, findings, failingTries);
  }
}
