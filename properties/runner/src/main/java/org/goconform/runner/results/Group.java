package org.goconform.runner.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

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

  private record Member(Finding finding, Kinship kinship, Contrast contrast) {
    Member(Finding finding) {
      this(
          finding,
          new Kinship(Cause.parse(finding.cause()), finding.program()),
          finding.contrast());
    }

    Cause cause() {
      return kinship.cause();
    }
  }

  /** Groups findings across rules. The outcome does not depend on their order. */
  public static List<Group> of(List<Finding> findings) {
    List<Member> simplestFirst = new ArrayList<>(findings.stream().map(Member::new).toList());
    simplestFirst.sort(
        Comparator.comparing((Member it) -> it.finding().target())
            .thenComparing(it -> it.finding().verdict() == Verdict.DEVIATION)
            .thenComparing(it -> it.cause().features().size())
            .thenComparing(it -> it.finding().program().length())
            .thenComparing(it -> it.finding().rule())
            .thenComparing(it -> it.finding().cause())
            .thenComparing(it -> it.finding().program()));
    List<List<Member>> groups = new ArrayList<>();
    for (Member next : simplestFirst) {
      groups.stream()
          .filter(group -> group.stream().anyMatch(member -> leads(member, next)))
          .filter(
              group -> group.stream().noneMatch(it -> it.contrast().contradicts(next.contrast())))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(next), () -> groups.add(new ArrayList<>(List.of(next))));
    }
    return groups.stream()
        .map(group -> new Group(group.stream().map(Member::finding).toList()))
        .toList();
  }

  private static boolean leads(Member simpler, Member next) {
    Finding first = simpler.finding();
    Finding other = next.finding();
    if (!first.target().equals(other.target())) {
      return false;
    }
    Set<String> features = simpler.cause().features();
    if (features.equals(next.cause().features())
        && !Collections.disjoint(features, Cause.SPOILS_MEMORY)) {
      return isKnown(first) == isKnown(other);
    }
    // A program that also relies on a custom can meet a fault that breaks the language itself.
    if (other.verdict() == Verdict.DEVIATION
        && other.cause().equals(Cause.DEVIATION + first.cause())) {
      return !isKnown(first);
    }
    boolean twice = first.cause().equals(other.cause()) && first.program().equals(other.program());
    return first.verdict() == other.verdict()
        && (twice || simpler.kinship().isJoinedBy(next.kinship()));
  }

  private static boolean isKnown(Finding finding) {
    return finding.verdict() == Verdict.EXPECTED_FAILURE
        || finding.verdict() == Verdict.UNEXPECTED_PASS;
  }
}
