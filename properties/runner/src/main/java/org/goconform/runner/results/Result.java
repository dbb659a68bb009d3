package org.goconform.runner.results;

import java.util.List;
import java.util.Optional;
import org.goconform.spec.rules.Tier;

/**
 * One rule on one target.
 *
 * @param tries the programs that got a verdict
 * @param failures how many of them failed
 * @param reason why it was skipped or ran fewer tries than were asked for, or empty
 * @param findings one for each cause, the weightiest first
 * @param unjudged the other programs
 * @param notes what a reader should know of how its failures were compared
 * @param fixes the faults that the baseline has and the target has not
 * @param recorded for an update of the expectations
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
    List<Unjudged> unjudged,
    List<String> notes,
    List<Finding> fixes,
    Optional<TryRecord> recorded) {
  /** Starts the reason of a rule that goconform itself could not get through. */
  public static final String ERROR = "internal error: ";

  public boolean isError() {
    return reason.startsWith(ERROR);
  }

  public long undecided() {
    return unjudged.stream().filter(Unjudged::ran).mapToLong(Unjudged::tries).sum();
  }

  public long notRun() {
    return unjudged.stream().mapToLong(Unjudged::tries).sum() - undecided();
  }

  public Result as(Verdict other) {
    return new Result(
        target, rule, tier, other, tries, failures, millis, reason, findings, unjudged, notes,
        fixes, recorded);
  }
}
