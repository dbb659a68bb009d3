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
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;

/** The first page: how each target stands, and the book's contents. */
final class HomePage {
  static final String TITLE = "Go's strings, slices and maps";

  private final Standing standing;

  HomePage(Standing standing) {
    this.standing = standing;
  }

  DomContent content() {
    Catalogue catalogue = standing.catalogue();
    return each(
        h1(TITLE),
        p(Text.count(catalogue.rules().size(), "rule")
                + " on how Go's built-in data types behave at run time. Each has an example that runs, and a property that tries it on generated programs.")
            .withClass("lead"),
        h2("Results"),
        p("Each card is a target: one implementation of Go that was checked. Open it for its results, failures first."
                + " A percentage is the share of passes among the rules that were not skipped."
                + " If some rules were not run, the card gives their number in its place.")
            .withClass("text"),
        div(each(standing.run().targets(), this::card)).withClass("cards"),
        h2("Contents"),
        ol(each(catalogue.chapters(), this::entry)).withClass("chapters"),
        h2("How to read a verdict"),
        Labels.legend());
  }

  private DomContent card(Run.Subject target) {
    Tally tally = standing.tally(target);
    Accounts tries = new Accounts(standing.run().resultsOn(target));
    return a(
            h3(Text.line(target.name())),
            Labels.headline(tally),
            Labels.bar(tally),
            p(Labels.counts(tally)),
            iff(
                standing.history().steps(target).stream().findFirst(),
                step -> p("Since the run before: " + step)),
            p(Text.line(target.description()) + " · " + tries + ", seed " + target.seed())
                .withClass("small"))
        .withHref(standing.pageOf(target))
        .withClass("card");
  }

  private DomContent entry(Chapter chapter) {
    List<String> rules = chapter.rules().stream().map(SpecRule::id).toList();
    return li(
        a(chapter.title()).withHref(Frame.fileOf(chapter)),
        span(rules.isEmpty() ? "" : Text.count(rules.size(), "rule")).withClass("small"),
        Labels.bar(standing.tally(standing.run().targets(), rules)));
  }
}
