package org.goconform.cli.history;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.cli.report.Run;
import org.goconform.runner.results.Result;

/**
 * One run's results on one target.
 *
 * @param source the names of the files that they were read from
 * @param foreign whether another goconform wrote them, whose seeds give other programs
 */
public record Snapshot(
    String source,
    Run.Subject target,
    List<Result> results,
    boolean complete,
    boolean strict,
    boolean foreign) {
  static Snapshot of(String source, Run run, Run.Subject target, boolean foreign) {
    return new Snapshot(
        source, target, run.resultsOn(target), !run.report().interrupted(), run.strict(), foreign);
  }

  public Optional<Result> of(String rule) {
    return results.stream().filter(result -> result.rule().equals(rule)).findFirst();
  }

  /** Whether the two are parts of one run: each has results, and no rule is in both. */
  boolean isContinuedBy(Snapshot other) {
    return !results.isEmpty()
        && !other.results.isEmpty()
        && other.results.stream().allMatch(result -> of(result.rule()).isEmpty());
  }

  Snapshot plus(Snapshot other) {
    return new Snapshot(
        source + ", " + other.source,
        target.and(other.target),
        Stream.concat(results.stream(), other.results.stream()).toList(),
        complete && other.complete,
        strict || other.strict,
        foreign || other.foreign);
  }
}
