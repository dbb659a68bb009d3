package org.goconform.cli.history;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/** One rule in two runs of a target. A side is empty if that run did not run the rule. */
public record Change(String rule, Optional<Result> before, Optional<Result> after) {
  /** The worst news first. */
  public enum Kind {
    NEWLY_FAILING,
    FAILING_DIFFERENTLY,
    NEWLY_CHECKED_AND_FAILING,
    NO_LONGER_CHECKED,
    NOW_PASSING,
    NEWLY_CHECKED_AND_PASSING,
    CHANGED_OTHERWISE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  boolean differs() {
    return !before.map(Result::verdict).equals(after.map(Result::verdict))
        || !newFaults().isEmpty()
        || !goneFaults().isEmpty();
  }

  Kind kind() {
    boolean failed = isFailing(before);
    boolean fails = isFailing(after);
    if (!isChecked(after)) {
      return isChecked(before) ? Kind.NO_LONGER_CHECKED : Kind.CHANGED_OTHERWISE;
    }
    if (!isChecked(before)) {
      return fails ? Kind.NEWLY_CHECKED_AND_FAILING : Kind.NEWLY_CHECKED_AND_PASSING;
    }
    if (failed != fails) {
      return fails ? Kind.NEWLY_FAILING : Kind.NOW_PASSING;
    }
    return newFaults().isEmpty() && goneFaults().isEmpty()
        ? Kind.CHANGED_OTHERWISE
        : Kind.FAILING_DIFFERENTLY;
  }

  /** The faults that only the later run found. */
  public List<Finding> newFaults() {
    return only(after, before);
  }

  /** The faults that only the earlier run found, if the later one looked for them. */
  public List<Finding> goneFaults() {
    return isChecked(after) ? only(before, after) : List.of();
  }

  private static List<Finding> only(Optional<Result> here, Optional<Result> there) {
    List<String> causes = faults(there).stream().map(Finding::cause).toList();
    return faults(here).stream().filter(fault -> !causes.contains(fault.cause())).toList();
  }

  private static boolean isChecked(Optional<Result> side) {
    return side.filter(result -> result.verdict() != Verdict.SKIPPED).isPresent();
  }

  private static boolean isFailing(Optional<Result> side) {
    Set<Verdict> clean = Set.of(Verdict.SKIPPED, Verdict.PASS, Verdict.UNEXPECTED_PASS);
    return !faults(side).isEmpty()
        || side.filter(one -> !clean.contains(one.verdict())).isPresent();
  }

  /** A known fault is still a fault, until its reproducer passes. */
  private static List<Finding> faults(Optional<Result> side) {
    return side.stream()
        .flatMap(result -> result.findings().stream())
        .filter(finding -> finding.verdict() != Verdict.UNEXPECTED_PASS)
        .toList();
  }
}
