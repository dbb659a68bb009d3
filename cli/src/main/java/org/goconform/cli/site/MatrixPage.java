package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.option;
import static j2html.TagCreator.output;
import static j2html.TagCreator.p;
import static j2html.TagCreator.script;
import static j2html.TagCreator.select;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import j2html.tags.specialized.TdTag;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;

/** Rules by targets. */
final class MatrixPage {
  private final Standing standing;
  private final Labels labels;
  private final List<Run.Subject> targets;

  MatrixPage(Standing standing) {
    this.standing = standing;
    this.labels = new Labels(standing);
    this.targets = standing.run().targets();
  }

  DomContent content() {
    Catalogue book = standing.catalogue();
    List<String> unknown = standing.rules().stream().filter(id -> book.find(id).isEmpty()).toList();
    return each(
        h1("Matrix"),
        filters(),
        p().withId("unknown").withClass("warning").attr("role", "alert").isHidden(),
        Labels.foldedLegend(),
        div(table(
                thead(tr(th("Rule").withScope("col"), each(targets, this::heading))),
                each(book.chapters(), this::chapter),
                rows(text("Rules of another goconform"), unknown)))
            .withId("results")
            .withClass("matrix")
            .withStyle("--targets:" + targets.size()),
        script().withSrc(SearchIndex.FILE),
        script().withSrc("matrix.js"));
  }

  private DomContent filters() {
    return form(
            input()
                .withType("search")
                .withName("text")
                .withPlaceholder("Filter by words")
                .attr("aria-label", "Filter by words"),
            menu(
                "tier",
                "Every tier",
                each(List.of(Tier.values()), tier -> choice(tier.toString(), tier.toString()))),
            menu(
                "verdict",
                "Every verdict",
                each(
                    choice("problem", "any problem"),
                    each(List.of(Verdict.values()), MatrixPage::verdict),
                    choice(Labels.NOT_RUN, "not run"))),
            menu(
                "target",
                "Every target",
                each(
                    targets, target -> choice(Text.line(target.name()), Text.line(target.name())))),
            output().withName("count").withClass("small"))
        .withId("filters")
        .isHidden();
  }

  private static DomContent verdict(Verdict verdict) {
    String name = verdict.toString();
    return choice(name, verdict == Verdict.FAIL ? "fail, crash or timeout" : name);
  }

  private static DomContent choice(String value, String name) {
    return option(name).withValue(value);
  }

  private static DomContent menu(String name, String all, DomContent options) {
    return select(choice("", all), options).withName(name).attr("aria-label", name);
  }

  private DomContent heading(Run.Subject target) {
    Tally tally = standing.tally(target);
    return th(
            labels.target(target),
            Labels.headline(tally),
            Labels.bar(tally),
            span(Labels.counts(tally)).withClass("small why"))
        .withScope("col");
  }

  private DomContent chapter(Chapter chapter) {
    return rows(
        a(chapter.title()).withHref(Frame.fileOf(chapter)),
        chapter.rules().stream().map(SpecRule::id).toList());
  }

  private DomContent rows(DomContent title, List<String> rules) {
    if (rules.isEmpty()) {
      return each();
    }
    return tbody(
        tr(
                th(title).withScope("rowgroup"),
                each(
                    targets, target -> cell(target, share(standing.tally(List.of(target), rules)))))
            .withClass("chapter"),
        each(rules, this::row));
  }

  private static DomContent share(Tally tally) {
    return text(tally.notRun() == 0 ? tally.passRate() : Labels.counts(tally));
  }

  private DomContent row(String rule) {
    String tier = standing.catalogue().find(rule).map(known -> known.tier().toString()).orElse("");
    return tr(
            th(
                    labels.rule(rule),
                    text(" "),
                    span(tier).withClass("tier " + tier),
                    labels.statement(rule))
                .withScope("row"),
            each(targets, target -> result(target, rule)))
        .withData("rule", rule)
        .withData("tier", tier);
  }

  private DomContent result(Run.Subject target, String rule) {
    Optional<Result> result = standing.of(target, rule);
    // A rule has the verdict of its weightiest fault, and a filter finds it by the others too.
    Stream<String> others =
        result.stream()
            .flatMap(own -> own.findings().stream())
            .map(one -> one.verdict().toString());
    return cell(target, labels.linked(result))
        .withData(
            "verdict",
            Stream.concat(Stream.of(Labels.key(result)), others)
                .distinct()
                .collect(Collectors.joining(" ")));
  }

  /** Where there is no room for columns, the style sheet shows the target's name in the cell. */
  private static TdTag cell(Run.Subject target, DomContent content) {
    return td(content).withData("target", Text.line(target.name()));
  }
}
