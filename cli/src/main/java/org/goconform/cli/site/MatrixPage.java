package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.option;
import static j2html.TagCreator.output;
import static j2html.TagCreator.script;
import static j2html.TagCreator.select;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.List;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;

/** Rules by targets. */
final class MatrixPage {
  private final Catalogue catalogue;
  private final Standing standing;
  private final Run run;

  MatrixPage(Catalogue catalogue, Standing standing) {
    this.catalogue = catalogue;
    this.standing = standing;
    this.run = standing.run();
  }

  DomContent content() {
    List<Chapter> chapters =
        catalogue.chapters().stream().filter(chapter -> !chapter.rules().isEmpty()).toList();
    return each(
        h1("Matrix"),
        filters(),
        div(table(
                thead(tr(th("Rule"), each(run.targets(), this::heading))),
                each(chapters, this::chapter)))
            .withClass("matrix"),
        script().withSrc("matrix.js"));
  }

  private DomContent filters() {
    List<Verdict> verdicts = Tally.of(run.report().results()).verdicts();
    return form(
            input()
                .withType("search")
                .withName("text")
                .withPlaceholder("Find a rule")
                .attr("aria-label", "Find a rule"),
            menu(
                "tier",
                "Every tier",
                each(List.of(Tier.values()), tier -> option(tier.toString()))),
            menu(
                "verdict",
                "Every verdict",
                each(
                    option("any problem").withValue("problem"),
                    each(verdicts, verdict -> option(verdict.toString())))),
            menu(
                "target",
                "Every target",
                each(run.targets(), target -> option(Text.line(target.name())))),
            output().withName("count").withClass("small"))
        .withId("filters");
  }

  private static DomContent menu(String name, String all, DomContent options) {
    return select(option(all).withValue(""), options).withName(name).attr("aria-label", name);
  }

  private DomContent heading(Run.Subject target) {
    Tally tally = Tally.of(run.resultsOn(target));
    return th(
            span(Text.line(target.name())),
            span(tally.passRate()).withClass("rate"),
            Standing.bar(tally))
        .withTitle(Text.line(target.description()));
  }

  private DomContent chapter(Chapter chapter) {
    List<Tally> tallies = run.tallies(standing.of(chapter.rules()));
    return tbody(
        tr(
                th(a(chapter.title()).withHref(Frame.fileOf(chapter))),
                each(tallies, tally -> td(tally.passRate())))
            .withClass("chapter"),
        each(chapter.rules(), rule -> row(chapter, rule)));
  }

  private DomContent row(Chapter chapter, SpecRule rule) {
    return tr(
            th(
                a(rule.id()).withHref(Frame.fileOf(chapter) + "#" + rule.id()),
                span(rule.tier().toString()).withClass("tier " + rule.tier()),
                div(Prose.inline(rule.statement())).withClass("small")),
            each(run.targets(), target -> cell(target, rule)))
        .withData("tier", rule.tier().toString());
  }

  private DomContent cell(Run.Subject target, SpecRule rule) {
    return standing
        .of(target, rule)
        .map(
            result ->
                td(standing.label(result, result.verdict().toString()))
                    .withData("verdict", result.verdict().toString()))
        .orElseGet(() -> td(span("not run").withClass("small")));
  }
}
