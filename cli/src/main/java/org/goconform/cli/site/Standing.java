package org.goconform.cli.site;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.cli.history.History;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Result;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;

/** The current results as the pages look them up, and the address of each in the site. */
final class Standing {
  private static final int LONGEST_NAME = 40;

  private final Catalogue catalogue;
  private final History history;
  private final Run run;
  private final List<Group> faults;
  private final Map<List<String>, Result> results = new HashMap<>();
  private final Map<Finding, String> findingNames = new HashMap<>();
  private final Map<String, String> targetNames = new HashMap<>();

  Standing(Catalogue catalogue, History history) {
    this.catalogue = catalogue;
    this.history = history;
    this.run = history.current(catalogue);
    this.faults = run.faults();
    // A target's name may be a path, so a reproducer's name has a number in its place.
    Map<String, Integer> counts = new HashMap<>();
    for (Result result : run.report().results()) {
      results.put(List.of(result.target(), result.rule()), result);
      for (Finding finding : result.findings()) {
        findingNames.put(
            finding, finding.rule() + "." + counts.merge(finding.rule(), 1, Integer::sum));
      }
    }
    run.targets().forEach(target -> targetNames.put(target.name(), freeName(target.name())));
  }

  /** A name for files and anchors that no earlier target has. */
  private String freeName(String target) {
    String plain = target.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String stem = plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
    String name = stem;
    for (int number = 2; targetNames.containsValue(name); number++) {
      name = stem + "-" + number;
    }
    return name;
  }

  Catalogue catalogue() {
    return catalogue;
  }

  History history() {
    return history;
  }

  Run run() {
    return run;
  }

  /** The ids of the book's rules, and then of those that only the results know. */
  List<String> rules() {
    return Stream.concat(
            catalogue.rules().stream().map(SpecRule::id),
            run.report().results().stream().map(Result::rule))
        .distinct()
        .toList();
  }

  /** Empty if the rule was not run. */
  Optional<Result> of(Run.Subject target, String rule) {
    return Optional.ofNullable(results.get(List.of(target.name(), rule)));
  }

  Tally tally(Run.Subject target) {
    return Tally.of(run.resultsOn(target), catalogue);
  }

  /** These rules on these targets. */
  Tally tally(List<Run.Subject> targets, List<String> rules) {
    List<Result> found =
        targets.stream()
            .flatMap(target -> rules.stream().flatMap(rule -> of(target, rule).stream()))
            .toList();
    return new Tally(Tally.of(found).counts(), targets.size() * rules.size() - found.size());
  }

  /** The target's findings by cause. */
  List<Group> faults(Run.Subject target) {
    return faults.stream().filter(group -> group.first().target().equals(target.name())).toList();
  }

  String nameOf(Run.Subject target) {
    return Objects.requireNonNull(targetNames.get(target.name()));
  }

  String pageOf(Run.Subject target) {
    return "target-" + nameOf(target) + ".html";
  }

  /** Where the page of faults has all those of one rule on one target. */
  String anchorOf(Result result) {
    return result.rule() + "_on_" + targetNames.get(result.target());
  }

  String anchorOf(Finding finding) {
    return Objects.requireNonNull(findingNames.get(finding));
  }

  String addressOf(Finding finding) {
    return Frame.FAULTS + "#" + anchorOf(finding);
  }

  String fileOf(Finding finding) {
    return "reproducers/" + anchorOf(finding) + ".go";
  }

  /** What every page must say, so that nobody takes these results for those of a whole run. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    List<String> cut =
        history.latest().stream()
            .filter(snapshot -> !snapshot.complete())
            .map(snapshot -> Text.line(snapshot.target().name()))
            .toList();
    if (!cut.isEmpty()) {
      warnings.add(
          "The run on "
              + String.join(", ", cut)
              + " is incomplete. It was stopped early, so results are missing, and a pass may come from few tries.");
    }
    long errors = run.report().results().stream().filter(Result::isError).count();
    if (errors > 0) {
      warnings.add(
          "The results are incomplete: an internal error of goconform cut short "
              + Text.count(errors, "rule")
              + ".");
    }
    return warnings;
  }
}
