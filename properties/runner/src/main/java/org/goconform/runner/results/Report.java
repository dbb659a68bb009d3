package org.goconform.runner.results;

import java.util.List;

/**
 * A whole run.
 *
 * @param results by target and then in the order of the book
 * @param interrupted whether it was cancelled, so that some results are missing or partial
 */
public record Report(long seed, List<Result> results, boolean interrupted) {
  /** The seed of a run that names none. */
  public static final long DEFAULT_SEED = 1;

  /** 1 for a violation; else 2 if nothing was checked or something was cut short; else 0. */
  public int exitStatus(boolean strict) {
    if (results.stream().anyMatch(result -> result.verdict().isViolation(strict))) {
      return 1;
    }
    boolean checked = results.stream().anyMatch(result -> result.verdict() != Verdict.SKIPPED);
    return checked && !interrupted && results.stream().noneMatch(Result::isError) ? 0 : 2;
  }

  public List<Finding> findings() {
    return results.stream().flatMap(result -> result.findings().stream()).toList();
  }

  public List<Finding> fixes() {
    return results.stream().flatMap(result -> result.fixes().stream()).toList();
  }
}
