package org.goconform.runner.results;

import java.util.List;
import org.goconform.spec.rules.Tier;

/**
 * One rule on one target.
 *
 * @param tries the programs that got a verdict
 * @param failures how many of them failed
 * @param reason why it was skipped or ran fewer tries than were asked for, or empty
 * @param findings one for each cause, the weightiest first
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
    List<Finding> findings) {
  /** Starts the reason of a rule that goconform itself could not get through. */
  public static final String ERROR = "internal error: ";

  public boolean isError() {
    return reason.startsWith(ERROR);
  }

  public Result as(Verdict other) {
    return new Result(target, rule, tier, other, tries, failures, millis, reason, findings);
  }
}
