package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.cli.report.Accounts;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.spec.rules.SpecRule;

/** A run's results as the pages look them up and show them. */
final class Standing {
  private final Run run;
  private final Map<List<String>, Result> results = new HashMap<>();
  private final Map<Finding, String> names = new HashMap<>();

  Standing(Run run) {
    this.run = run;
    // A target's name may be a path, so files and anchors carry a number in its place.
    Map<String, Integer> counts = new HashMap<>();
    for (Result result : run.report().results()) {
      results.put(List.of(result.target(), result.rule()), result);
      for (Finding finding : result.findings()) {
        names.put(finding, finding.rule() + "." + counts.merge(finding.rule(), 1, Integer::sum));
      }
    }
  }

  Run run() {
    return run;
  }

  Optional<Result> of(Run.Subject target, SpecRule rule) {
    return Optional.ofNullable(results.get(List.of(target.name(), rule.id())));
  }

  /** The results of these rules on every target. */
  List<Result> of(List<SpecRule> rules) {
    return rules.stream()
        .flatMap(rule -> run.targets().stream().flatMap(target -> of(target, rule).stream()))
        .toList();
  }

  String anchorOf(Finding finding) {
    return Objects.requireNonNull(names.get(finding));
  }

  String fileOf(Finding finding) {
    return "reproducers/" + anchorOf(finding) + ".go";
  }

  /** The verdict as a coloured label, which leads to the reproducer if there is one. */
  DomContent label(Result result, String text) {
    String style = "verdict " + result.verdict();
    String tip = Text.line(note(result));
    return result.findings().isEmpty()
        ? span(text).withClass(style).withTitle(tip)
        : a(text)
            .withClass(style)
            .withTitle(tip)
            .withHref(Frame.FAULTS + "#" + anchorOf(result.findings().get(0)));
  }

  private static String note(Result result) {
    Accounts accounts = new Accounts(List.of(result));
    String counts =
        result.failures() > 0
            ? Text.number(result.failures())
                + " of "
                + Text.count(result.tries(), "try")
                + " failed"
            : result.reason().isEmpty() ? accounts.toString() : result.reason();
    return Stream.of(Stream.of(counts), accounts.reasons().stream(), result.notes().stream())
        .flatMap(parts -> parts)
        .map(Object::toString)
        .collect(Collectors.joining("; "));
  }

  /** A bar with a part for each verdict. */
  static DomContent bar(Tally tally) {
    return div(each(
            tally.verdicts(),
            verdict ->
                span()
                    .withClass(verdict.toString())
                    .withStyle("flex-grow:" + tally.count(verdict))))
        .withClass("bar")
        .withTitle(tally.toString());
  }
}
