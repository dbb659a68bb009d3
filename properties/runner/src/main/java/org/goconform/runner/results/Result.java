package org.goconform.runner.results;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

  /** This rule's result over two shards of a hunt. */
  public Result and(Result other) {
    Map<Unjudged, Long> counts = new LinkedHashMap<>();
    for (Unjudged each : both(unjudged, other.unjudged)) {
      counts.merge(each.times(1), each.tries(), Long::sum);
    }
    return new Result(
        target,
        rule,
        tier,
        Collections.max(List.of(verdict, other.verdict)),
        tries + other.tries,
        failures + other.failures,
        millis + other.millis,
        other.isError() || (tries == 0 && !isError()) ? other.reason : reason,
        distinct(both(findings, other.findings)),
        counts.entrySet().stream().map(it -> it.getKey().times(it.getValue())).toList(),
        both(notes, other.notes).stream().distinct().toList(),
        distinct(both(fixes, other.fixes)),
        Optional.empty());
  }

  /** The shortest of each cause, the weightiest first. */
  private static List<Finding> distinct(List<Finding> findings) {
    Set<List<Object>> seen = new HashSet<>();
    return findings.stream()
        .sorted(
            Comparator.comparing(Finding::verdict)
                .reversed()
                .thenComparing(it -> it.program().length())
                .thenComparing(Finding::reproducer))
        .filter(it -> seen.add(List.of(it.verdict(), it.cause(), it.contrast())))
        .toList();
  }

  private static <T> List<T> both(List<T> some, List<T> others) {
    return Stream.concat(some.stream(), others.stream()).toList();
  }
}
