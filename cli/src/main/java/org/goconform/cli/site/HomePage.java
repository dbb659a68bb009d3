package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.List;
import org.goconform.cli.report.Accounts;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Result;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;

/** The first page: how each target stands, and the book's contents. */
final class HomePage {
  private final Catalogue catalogue;
  private final Standing standing;

  HomePage(Catalogue catalogue, Standing standing) {
    this.catalogue = catalogue;
    this.standing = standing;
  }

  DomContent content() {
    Run run = standing.run();
    return each(
        h1("Go's strings, slices and maps"),
        p(Text.count(catalogue.rules().size(), "rule")
                + " on how Go's built-in data types behave at run time. Each has an example that runs, and a property that tries it on generated programs.")
            .withClass("lead"),
        iff(
            run.report().interrupted(),
            p("The run is incomplete: some results are missing.").withClass("warning")),
        div(each(run.targets(), this::card)).withClass("cards"),
        h2("Contents"),
        ol(each(catalogue.chapters(), this::entry)).withClass("chapters"),
        h2("How to read a verdict"),
        div(each(Prose.blocks(Site.resource(Site.class, "verdicts.md")), Prose::block))
            .withClass("book"));
  }

  private DomContent card(Run.Subject target) {
    List<Result> results = standing.run().resultsOn(target);
    Tally tally = Tally.of(results);
    Accounts tries = new Accounts(results);
    return a(
            h3(Text.line(target.name())),
            span(tally.passRate()).withClass("rate"),
            Standing.bar(tally),
            p(tally.toString().replaceAll("(?<=\\d) ", "\u00a0")),
            p(Text.line(target.description()) + " · " + tries + ", seed " + target.seed())
                .withClass("small"),
            each(tries.reasons(), reason -> p(Text.line(reason.toString())).withClass("small")))
        .withHref(Frame.MATRIX)
        .withClass("card");
  }

  private DomContent entry(Chapter chapter) {
    int rules = chapter.rules().size();
    return li(
        a(chapter.title()).withHref(Frame.fileOf(chapter)),
        span(rules == 0 ? "" : Text.count(rules, "rule")).withClass("small"),
        Standing.bar(Tally.of(standing.of(chapter.rules()))));
  }
}
