package org.goconform.cli.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
  /** A target that was checked. Its seed is the report's, unless several runs were merged. */
  public record Subject(String name, String description, long seed) {}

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
    long faults = 0;
    long fixed = 0;
    for (Group group : news()) {
      Verdict verdict = group.first().verdict();
      if (verdict == Verdict.UNEXPECTED_PASS) {
        fixed++;
      } else if (verdict.isViolation(strict)) {
        faults++;
      }
    }
    List<String> parts = new ArrayList<>();
    if (report.interrupted()) {
      parts.add("Incomplete");
    }
    long errors = report.results().stream().filter(Result::isError).count();
    if (errors > 0) {
      parts.add(Text.count(errors, "internal error"));
    }
    if (faults > 0) {
      parts.add(Text.count(faults, "fault") + " found");
    }
    if (fixed > 0) {
      parts.add(Text.count(fixed, "expected failure") + " gone");
    }
    if (parts.isEmpty()) {
      parts.add(
          switch (exitStatus()) {
            case 0 ->
                Tally.of(report.results()).worst() == Verdict.PASS
                    ? "Conforms"
                    : "No new violation";
            case 1 -> "Does not conform";
            default -> "Nothing was checked";
          });
    }
    return String.join("; ", parts);
  }
}
