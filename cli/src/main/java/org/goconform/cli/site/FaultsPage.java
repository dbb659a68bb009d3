package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.List;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.spec.rules.Catalogue;

/** Each target's faults, grouped by cause, with their reproducers. */
final class FaultsPage {
  private final Catalogue catalogue;
  private final Standing standing;

  FaultsPage(Catalogue catalogue, Standing standing) {
    this.catalogue = catalogue;
    this.standing = standing;
  }

  DomContent content() {
    List<Group> faults = standing.run().faults();
    String lead =
        faults.isEmpty()
            ? "No target failed a rule."
            : "Each fault is shrunk to a Go file that shows it. Failures that seem to have one cause are listed together.";
    return each(
        h1("Faults"),
        p(lead).withClass("lead"),
        each(standing.run().targets(), target -> target(target, faults)));
  }

  private DomContent target(Run.Subject target, List<Group> faults) {
    List<Group> own =
        faults.stream().filter(group -> group.first().target().equals(target.name())).toList();
    return each(
        iff(!own.isEmpty(), h2(Text.line(target.name()) + ": " + Text.count(own.size(), "fault"))),
        each(own, group -> fault(group, target)));
  }

  private DomContent fault(Group group, Run.Subject target) {
    Finding first = group.first();
    DomContent rule =
        Frame.addressOf(first.rule(), catalogue)
            .<DomContent>map(address -> a(first.rule()).withHref(address))
            .orElse(text(first.rule()));
    return section(
            h3(
                span(first.verdict().toString()).withClass("verdict " + first.verdict()),
                text(" "),
                rule),
            iff(catalogue.find(first.rule()), known -> p(Prose.inline(known.statement()))),
            Code.block(first.program(), first.line()),
            div(Text.line(first.explanation())).withClass("explanation"),
            iff(!first.detail().isEmpty(), Code.output(first.detail(), "the target says")),
            iff(!target.release().isEmpty(), p("Judged as " + Text.line(target.release()) + ".")),
            iff(!first.reason().isEmpty(), p("Known: " + Text.line(first.reason()))),
            ul(each(group.findings(), this::reproducer)).withClass("reproducers"))
        .withClass("fault");
  }

  private DomContent reproducer(Finding finding) {
    return li(a(standing.anchorOf(finding) + ".go").withHref(standing.fileOf(finding)))
        .withId(standing.anchorOf(finding));
  }
}
