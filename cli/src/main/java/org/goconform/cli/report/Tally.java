package org.goconform.cli.report;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;

/**
 * How many of some results have each verdict.
 *
 * @param notRun the rules that have no result
 */
public record Tally(Map<Verdict, Integer> counts, int notRun) {
  public static Tally of(List<Result> results) {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    results.forEach(result -> counts.merge(result.verdict(), 1, Integer::sum));
    return new Tally(counts, 0);
  }

  /** One target's results, measured against the whole book. */
  public static Tally of(List<Result> results, Catalogue catalogue) {
    Set<String> ran = results.stream().map(Result::rule).collect(Collectors.toSet());
    long notRun = catalogue.rules().stream().filter(rule -> !ran.contains(rule.id())).count();
    return new Tally(of(results).counts(), (int) notRun);
  }

  public int count(Verdict verdict) {
    return counts.getOrDefault(verdict, 0);
  }

  /** The results that were not skipped. */
  public int checked() {
    return counts.values().stream().mapToInt(count -> count).sum() - count(Verdict.SKIPPED);
  }

  /** The passes among the rules that were checked. A known failure is no pass. */
  public String passRate() {
    return Text.percent(count(Verdict.PASS), checked());
  }

  public Verdict worst() {
    return counts.keySet().stream().max(Comparator.naturalOrder()).orElse(Verdict.SKIPPED);
  }

  /** The verdicts that occur, with the skipped last. */
  public List<Verdict> verdicts() {
    return counts.keySet().stream()
        .sorted(Comparator.comparing(verdict -> verdict == Verdict.SKIPPED))
        .toList();
  }

  /** Such as {@code 7 pass, 1 fail, 2 skipped, 30 not run}. */
  @Override
  public String toString() {
    return Stream.concat(
            verdicts().stream().map(verdict -> count(verdict) + " " + verdict),
            notRun == 0 ? Stream.empty() : Stream.of(notRun + " not run"))
        .collect(Collectors.joining(", "));
  }
}
