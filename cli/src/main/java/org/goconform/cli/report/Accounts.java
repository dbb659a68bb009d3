package org.goconform.cli.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Unjudged;

/** What became of the tries of some results. */
public record Accounts(List<Result> results) {
  /** One reason for tries without a verdict, and the rules that had some. */
  public record Reason(Unjudged tries, List<String> rules) {
    /** Such as {@code 12 tries not run in 3 rules: the time ran out}. */
    @Override
    public String toString() {
      return Text.count(tries.tries(), "try")
          + " "
          + tries.kind()
          + " in "
          + (rules.size() == 1 ? rules.get(0) : Text.count(rules.size(), "rule"))
          + ": "
          + tries.reason();
    }
  }

  /** Each reason once, the commonest first. */
  public List<Reason> reasons() {
    Map<Unjudged, Reason> reasons = new LinkedHashMap<>();
    for (Result result : results) {
      for (Unjudged some : result.unjudged()) {
        reasons.merge(
            new Unjudged(some.ran(), some.reason(), 0),
            new Reason(some, List.of(result.rule())),
            (one, other) ->
                new Reason(
                    new Unjudged(some.ran(), some.reason(), one.tries().tries() + some.tries()),
                    Stream.concat(one.rules().stream(), other.rules().stream()).toList()));
      }
    }
    return reasons.values().stream()
        .sorted(Comparator.comparingLong(reason -> -reason.tries().tries()))
        .toList();
  }

  /** Each note once, with the rules that have it. */
  public List<String> notes() {
    Map<String, List<String>> rules = new LinkedHashMap<>();
    results.forEach(
        result ->
            result
                .notes()
                .forEach(
                    note ->
                        rules
                            .computeIfAbsent(note, first -> new ArrayList<>())
                            .add(result.rule())));
    return rules.entrySet().stream()
        .map(
            each ->
                (each.getValue().size() == 1
                        ? each.getValue().get(0)
                        : Text.count(each.getValue().size(), "rule"))
                    + ": "
                    + each.getKey())
        .toList();
  }

  /** Such as {@code 990 tries, 2 undecided, 8 not run}. */
  @Override
  public String toString() {
    long undecided = results.stream().mapToLong(Result::undecided).sum();
    long notRun = results.stream().mapToLong(Result::notRun).sum();
    return Text.count(results.stream().mapToLong(Result::tries).sum(), "try")
        + (undecided == 0 ? "" : ", " + Text.number(undecided) + " undecided")
        + (notRun == 0 ? "" : ", " + Text.number(notRun) + " not run");
  }
}
