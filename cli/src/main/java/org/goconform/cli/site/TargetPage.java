package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.goconform.cli.report.Accounts;
import org.goconform.cli.report.Gaps;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/** One target's results, the worst first. */
final class TargetPage {
  private final Standing standing;
  private final Labels labels;
  private final Run.Subject target;

  TargetPage(Standing standing, Run.Subject target) {
    this.standing = standing;
    this.labels = new Labels(standing);
    this.target = target;
  }

  DomContent content() {
    Tally tally = standing.tally(target);
    Accounts tries = new Accounts(standing.run().resultsOn(target));
    Map<String, List<String>> byVerdict = byVerdict();
    return each(
        h1(Text.line(target.name())),
        div(
                Labels.headline(tally),
                Labels.bar(tally),
                p(tally.toString()),
                remark(circumstances(tries)),
                each(tries.reasons(), why -> remark(why.toString())),
                each(target.gaps().map(Gaps::sentences).orElse(List.of()), TargetPage::remark))
            .withClass("summary"),
        iff(
            !standing.faults(target).isEmpty(),
            p(
                a("By cause: " + FaultsPage.count(standing.faults(target)))
                    .withHref(Frame.FAULTS + "#" + FaultsPage.anchorOf(target, standing)))),
        iff(
            standing.history().steps(target).stream().findFirst(),
            step ->
                p(
                    a("Since the run before: " + step)
                        .withHref(Frame.CHANGES + "#" + FaultsPage.anchorOf(target, standing)))),
        Labels.foldedLegend(),
        each(byVerdict.entrySet(), rules -> list(rules.getKey(), rules.getValue())));
  }

  private static DomContent remark(String text) {
    return p(Text.line(text)).withClass("small");
  }

  private String circumstances(Accounts tries) {
    return target.description()
        + (target.release().isEmpty() ? "" : ", judged as " + target.release())
        + (target.baseline().isEmpty() ? "" : ", against the baseline " + target.baseline())
        + " · "
        + tries
        + ", seed "
        + target.seed();
  }

  /** The rules of each verdict, from failures down to those that were not run. */
  private Map<String, List<String>> byVerdict() {
    Comparator<String> weight =
        Comparator.comparing(
            rule -> standing.of(target, rule).map(Result::verdict).orElse(null),
            Comparator.nullsFirst(Comparator.<Verdict>naturalOrder()));
    return standing.rules().stream()
        .filter(rule -> standing.of(target, rule).isPresent() || isInTheBook(rule))
        .sorted(weight.reversed())
        .collect(
            Collectors.groupingBy(
                rule -> Labels.key(standing.of(target, rule)),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  private boolean isInTheBook(String rule) {
    return standing.catalogue().find(rule).isPresent();
  }

  private DomContent list(String verdict, List<String> rules) {
    String name = verdict.equals(Labels.NOT_RUN) ? "not run" : verdict;
    return each(
        h2(rules.size() + " " + name).withId(verdict),
        ul(each(rules, this::row)).withClass("rows"));
  }

  private DomContent row(String rule) {
    Optional<Result> result = standing.of(target, rule);
    return li(
        labels.rule(rule),
        labels.statement(rule),
        div(labels.linked(result)),
        each(result.map(Result::findings).orElse(List.of()), this::fault));
  }

  private DomContent fault(Finding finding) {
    return div(a(Text.line(finding.explanation())).withHref(standing.addressOf(finding)))
        .withClass("explanation");
  }
}
