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
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/** For each target, a list of its faults by cause, and then each failing rule with its programs. */
final class FaultsPage {
  private final Standing standing;
  private final Labels labels;
  private final String options;

  /** {@code options} are those that a replay needs besides its target. */
  FaultsPage(Standing standing, String options) {
    this.standing = standing;
    this.labels = new Labels(standing);
    this.options = options;
  }

  static String anchorOf(Run.Subject target, Standing standing) {
    return "on_" + standing.nameOf(target);
  }

  /** Such as {@code 3 faults, 1 known fault gone}. */
  static String count(List<Group> groups) {
    long gone =
        groups.stream().filter(group -> group.first().verdict() == Verdict.UNEXPECTED_PASS).count();
    return Text.count(groups.size() - gone, "fault")
        + (gone == 0 ? "" : ", " + Text.count(gone, "known fault") + " gone");
  }

  DomContent content() {
    List<Run.Subject> failing =
        standing.run().targets().stream().filter(one -> !standing.faults(one).isEmpty()).toList();
    String lead =
        failing.isEmpty()
            ? "No rule that was run found a fault."
            : "Each target's faults are listed by cause. Below that list, every rule that met one has its own shrunk program, and the command that replays it.";
    return each(
        h1("Faults"),
        p(lead).withClass("lead"),
        ul(each(standing.run().targets(), this::entry)).withClass("text"),
        each(failing, this::target));
  }

  private DomContent entry(Run.Subject target) {
    List<Group> groups = standing.faults(target);
    return li(
        labels.target(target),
        text(": "),
        groups.isEmpty()
            ? text(count(groups))
            : a(count(groups)).withHref("#" + anchorOf(target, standing)),
        text(". Rules: " + standing.tally(target) + "."));
  }

  private DomContent target(Run.Subject target) {
    List<Group> groups = standing.faults(target);
    FaultCard cards = new FaultCard(standing, target, options);
    List<Result> failed =
        standing.run().resultsOn(target).stream().filter(one -> !one.findings().isEmpty()).toList();
    return each(
        h2(Text.line(target.name()) + ": " + count(groups)).withId(anchorOf(target, standing)),
        ol(each(groups, this::cause)).withClass("rows causes"),
        each(failed, result -> rule(target, result, cards)));
  }

  private DomContent cause(Group group) {
    Finding first = group.first();
    int others = group.rules().size() - 1;
    return li(
        Labels.verdict(first.verdict()),
        text(" "),
        a(first.rule()).withHref("#" + standing.anchorOf(first)).withClass("id"),
        iff(others > 0, span(" and " + Text.count(others, "other rule")).withClass("small")),
        div(Text.line(first.explanation())).withClass("explanation"));
  }

  private DomContent rule(Run.Subject target, Result result, FaultCard cards) {
    int count = result.findings().size();
    return section(
            h3(labels.rule(result.rule()), text(" on "), labels.target(target)),
            labels.statement(result.rule()),
            div(Labels.note(result)),
            each(
                result.findings(),
                (i, one) -> cards.of(one, count == 1 ? "" : ", " + (i + 1) + " of " + count)))
        .withId(standing.anchorOf(result))
        .withClass("failing");
  }
}
