package org.goconform.runner.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Findings on one target that seem to have one cause, the simplest first. */
public record Group(List<Finding> findings) {
  /** The finding to show. */
  public Finding first() {
    return findings.get(0);
  }

  /** The rules that met the fault. */
  public List<String> rules() {
    return findings.stream().map(Finding::rule).distinct().sorted().toList();
  }

  /** Groups findings across rules. The outcome does not depend on their order. */
  public static List<Group> of(List<Finding> findings) {
    List<Finding> simplestFirst = new ArrayList<>(findings);
    simplestFirst.sort(
        Comparator.comparing(Finding::target)
            .thenComparing(finding -> finding.verdict() == Verdict.DEVIATION)
            .thenComparing(finding -> Cause.parse(finding.cause()).features().size())
            .thenComparing(finding -> finding.program().length())
            .thenComparing(Finding::rule)
            .thenComparing(Finding::cause));
    List<List<Finding>> groups = new ArrayList<>();
    for (Finding finding : simplestFirst) {
      groups.stream()
          .filter(group -> group.stream().anyMatch(member -> leads(member, finding)))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(finding), () -> groups.add(new ArrayList<>(List.of(finding))));
    }
    return groups.stream().map(group -> new Group(List.copyOf(group))).toList();
  }

  private static boolean leads(Finding first, Finding other) {
    Cause simpler = Cause.parse(first.cause());
    if (simpler.features().stream().anyMatch(Cause.SPOILS_MEMORY::contains)
        && simpler.features().equals(Cause.parse(other.cause()).features())) {
      return first.target().equals(other.target()) && isKnown(first) == isKnown(other);
    }
    // A program that also relies on a custom can meet a fault that breaks the language itself.
    if (other.verdict() == Verdict.DEVIATION
        && other.cause().equals(Cause.DEVIATION + first.cause())) {
      return first.target().equals(other.target()) && !isKnown(first);
    }
    return first.target().equals(other.target())
        && first.verdict() == other.verdict()
        && (first.program().equals(other.program()) && first.cause().equals(other.cause())
            || Kinship.joins(simpler, Cause.parse(other.cause())));
  }

  private static boolean isKnown(Finding finding) {
    return finding.verdict() == Verdict.EXPECTED_FAILURE
        || finding.verdict() == Verdict.UNEXPECTED_PASS;
  }
}
