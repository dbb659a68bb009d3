package org.goconform.cli.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/**
 * A report with the circumstances of its run: all that a results file holds.
 *
 * @param plan a digest of what the shards of one run have in common
 */
public record Run(Report report, List<Subject> targets, boolean strict, Shard shard, String plan) {
  /**
   * A target that was checked.
   *
   * @param seed the report's, unless several runs were merged
   * @param release the Go that it was taken for, or empty if the results do not say
   * @param baseline the target that it was compared with, or empty
   * @param gaps what the check left out of a runtime's archive
   */
  public record Subject(
      String name,
      String description,
      long seed,
      String release,
      String baseline,
      Optional<Gaps> gaps) {
    public Subject(String name, String description, long seed, String release, String baseline) {
      this(name, description, seed, release, baseline, Optional.empty());
    }

    public Subject with(Optional<Gaps> others) {
      return new Subject(name, description, seed, release, baseline, others);
    }

    /** This target as two runs checked it. */
    public Subject and(Subject other) {
      return with(Stream.concat(gaps.stream(), other.gaps.stream()).reduce(Gaps::and));
    }
  }

  /** This run with the gaps of its targets, by their names. */
  public Run with(Map<String, Gaps> gaps) {
    List<Subject> told =
        targets.stream()
            .map(each -> each.with(Optional.ofNullable(gaps.get(each.name()))))
            .toList();
    return new Run(report, told, strict, shard, plan);
  }

  public String release(String target) {
    return targets.stream()
        .filter(each -> each.name().equals(target))
        .map(Subject::release)
        .findFirst()
        .orElse("");
  }

  /** The faults that only a baseline has. */
  public List<Group> fixes() {
    return Group.of(report.fixes());
  }

  public Run with(Report other) {
    return new Run(other, targets, strict, shard, plan);
  }

  /** This run with its deviations counted as violations. */
  public Run strictly() {
    return new Run(report, targets, true, shard, plan);
  }

  /** This run, known to lack some of its results. */
  public Run incomplete() {
    return with(new Report(report.seed(), report.results(), true));
  }

  public List<Result> resultsOn(Subject target) {
    return report.results().stream()
        .filter(result -> result.target().equals(target.name()))
        .toList();
  }

  /** A tally for each family of rules, with one for each target in turn. */
  public Map<String, List<Tally>> families() {
    Map<String, List<Result>> families =
        report.results().stream()
            .collect(Collectors.groupingBy(Run::family, LinkedHashMap::new, Collectors.toList()));
    Map<String, List<Tally>> tallies = new LinkedHashMap<>();
    families.forEach((family, results) -> tallies.put(family, tallies(results)));
    return tallies;
  }

  /** A tally of these results for each target in turn. */
  public List<Tally> tallies(List<Result> results) {
    return targets.stream()
        .map(target -> results.stream().filter(result -> result.target().equals(target.name())))
        .map(own -> Tally.of(own.toList()))
        .toList();
  }

  private static String family(Result result) {
    return result.rule().replaceFirst("\\.[^.]*$", "");
  }

  /** The findings by cause, known ones included. */
  public List<Group> faults() {
    return Group.of(report.findings());
  }

  /** The faults that no expectation covers, and the expectations that no longer hold. */
  public List<Group> news() {
    return faults().stream().filter(group -> !isKnown(group.first())).toList();
  }

  private static boolean isKnown(Finding finding) {
    return finding.verdict() == Verdict.EXPECTED_FAILURE;
  }

  public int exitStatus() {
    return report.exitStatus(strict);
  }

  /** The outcome in a few words, which agree with the exit status. */
  public String conclusion() {
    List<Verdict> verdicts = faults().stream().map(group -> group.first().verdict()).toList();
    long fixed = Collections.frequency(verdicts, Verdict.UNEXPECTED_PASS);
    long known = Collections.frequency(verdicts, Verdict.EXPECTED_FAILURE);
    long found = verdicts.stream().filter(verdict -> verdict.isViolation(strict)).count() - fixed;
    List<String> parts = new ArrayList<>();
    boolean compared = targets.stream().anyMatch(target -> !target.baseline().isEmpty());
    if (exitStatus() == 0) {
      parts.add(compared ? "No regression" : known == 0 ? "Conforms" : "No new violation");
    } else if (report.interrupted()) {
      parts.add("Incomplete");
    }
    add(parts, report.results().stream().filter(Result::isError).count(), "internal error", "");
    add(parts, found, compared ? "regression" : "fault", " found");
    add(parts, fixes().size(), "fault", " fixed");
    add(parts, fixed, "expected failure", " gone");
    add(parts, compared ? 0 : known, "known fault", "");
    add(parts, strict ? 0 : Collections.frequency(verdicts, Verdict.DEVIATION), "deviation", "");
    return parts.isEmpty() ? "Nothing was checked" : String.join("; ", parts);
  }

  private static void add(List<String> parts, long count, String noun, String verb) {
    if (count > 0) {
      parts.add(Text.count(count, noun) + verb);
    }
  }
}
