package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.code;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.List;
import org.goconform.cli.history.Change;
import org.goconform.cli.history.Snapshot;
import org.goconform.cli.history.Step;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;

/** What changed between the runs of each target, and what it mends of its baseline's faults. */
final class ChangesPage {
  private final Standing standing;
  private final Labels labels;

  ChangesPage(Standing standing) {
    this.standing = standing;
    this.labels = new Labels(standing);
  }

  DomContent content() {
    List<Run.Subject> compared =
        standing.run().targets().stream()
            .filter(target -> standing.history().of(target).size() > 1 || !fixes(target).isEmpty())
            .toList();
    if (compared.isEmpty()) {
      return each(
          h1("Changes"),
          p("This site has one run of each target. To compare runs, give several results files of one target, the oldest first.")
              .withClass("lead"),
          pre(code("goconform report old.json new.json")).withClass("command"));
    }
    return each(
        h1("Changes"),
        p("What changed from each run of a target to the next. The other pages show its last run.")
            .withClass("lead"),
        each(compared, this::target));
  }

  private List<Group> fixes(Run.Subject target) {
    return Group.of(
        standing.run().resultsOn(target).stream().flatMap(one -> one.fixes().stream()).toList());
  }

  private DomContent target(Run.Subject target) {
    List<Step> steps = standing.history().steps(target);
    List<Group> fixes = fixes(target);
    return each(
        h2(labels.target(target)).withId(FaultsPage.anchorOf(target, standing)),
        ol(each(standing.history().of(target), this::snapshot)).withClass("rows runs"),
        each(steps, (index, step) -> step(step, index == 0)),
        iff(!fixes.isEmpty(), h3("Fixed since the baseline " + Text.line(target.baseline()))),
        ul(each(fixes, fix -> li(labels.rule(fix.first().rule()), folded("Fixed", fix.first()))))
            .withClass("rows"));
  }

  private DomContent snapshot(Snapshot snapshot) {
    Tally tally = Tally.of(snapshot.results(), standing.catalogue());
    Run.Subject target = snapshot.target();
    return li(
        span(Text.line(snapshot.source())).withClass("id"),
        span(" " + Text.line(target.description()) + ", seed " + target.seed()).withClass("small"),
        Labels.bar(tally),
        div(tally.toString()),
        iff(!snapshot.complete(), p("This run is incomplete.").withClass("warning")));
  }

  private DomContent step(Step step, boolean latest) {
    return section(
            h3(Text.line("From " + step.before().source() + " to " + step.after().source())),
            p(step.toString()),
            iff(
                step.triesDiffer(),
                p("The seeds or the tries differ, or another goconform made a run. So a rule may have changed only because it ran other programs. Replay a fault to be sure that it is gone.")
                    .withClass("warning")),
            each(
                step.changes().entrySet(),
                kind ->
                    each(
                        h4(kind.getValue().size() + " " + kind.getKey()),
                        ul(each(kind.getValue(), change -> change(change, latest)))
                            .withClass("rows"))))
        .withClass("step");
  }

  /** Only the last run's faults are on the page of faults, so the others are shown here. */
  private DomContent change(Change change, boolean latest) {
    return li(
        labels.rule(change.rule()),
        labels.statement(change.rule()),
        div(text("Was "), Labels.plain(change.before())),
        div(text("Now "), latest ? labels.linked(change.after()) : Labels.plain(change.after())),
        each(change.newFaults(), fault -> latest ? linked(fault) : folded("New", fault)),
        each(change.goneFaults(), fault -> folded("No longer found", fault)));
  }

  private DomContent linked(Finding fault) {
    return div(a("New: " + Text.line(fault.explanation())).withHref(standing.addressOf(fault)))
        .withClass("explanation");
  }

  private static DomContent folded(String what, Finding fault) {
    return details(
        summary(what + ": " + Text.line(fault.explanation())), Code.block(fault.reproducer()));
  }
}
