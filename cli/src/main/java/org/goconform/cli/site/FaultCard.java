package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.article;
import static j2html.TagCreator.button;
import static j2html.TagCreator.code;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.ButtonTag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Verdict;

/** One finding with all that a maintainer needs to see it again. */
final class FaultCard {
  /** A longer message is a stack trace, which is folded away. */
  private static final int SHORT_DETAIL = 6;

  private final Standing standing;
  private final Run.Subject target;
  private final String options;
  private final Map<Finding, Group> groups = new HashMap<>();

  FaultCard(Standing standing, Run.Subject target, String options) {
    this.standing = standing;
    this.target = target;
    this.options = options;
    for (Group group : standing.faults(target)) {
      group.findings().forEach(finding -> groups.put(finding, group));
    }
  }

  /** {@code place} tells it from the rule's other findings, and is empty if there are none. */
  DomContent of(Finding finding, String place) {
    String release = target.release().isEmpty() ? "" : ", judged as " + target.release();
    return article(
            h4(
                Labels.verdict(finding.verdict()),
                text(" " + finding.rule() + " on " + Text.line(target.name()) + place)),
            div(Text.line(finding.explanation())).withClass("explanation"),
            Code.block(finding.program(), finding.line()),
            div(
                    copy("Copy the program").withData("copy", Text.visible(finding.reproducer())),
                    a(standing.anchorOf(finding) + ".go")
                        .withHref(standing.fileOf(finding))
                        .attr("download"))
                .withClass("actions"),
            replay(finding),
            advice(finding),
            contrast("It passes ", finding.contrast().passes()),
            contrast("It also fails ", finding.contrast().fails()),
            relatives(finding),
            detail(finding.detail()),
            p(Text.line("Found on " + target.description() + release + ".")).withClass("small"))
        .withId(standing.anchorOf(finding))
        .withClass("fault " + finding.verdict());
  }

  /** A button that needs the site's script, which shows it. */
  private static ButtonTag copy(String label) {
    return button(label).withType("button").withClass("copy").isHidden();
  }

  private DomContent replay(Finding finding) {
    String rest =
        " --target "
            + Text.shellWord(target.name())
            + (finding.verdict() == Verdict.DEVIATION ? " --strict" : "")
            + options;
    return div(
            p("To replay it, run this in the site's folder:").withClass("hint"),
            pre(code(
                    text("goconform run "),
                    span(standing.fileOf(finding)).withClass("file"),
                    text(Text.line(rest))))
                .withClass("command"),
            div(copy("Copy the command")).withClass("actions"))
        .withClass("replay");
  }

  private static DomContent advice(Finding finding) {
    String reason = finding.reason().isEmpty() ? "" : " Known as: " + Text.line(finding.reason());
    return switch (finding.verdict()) {
      case EXPECTED_FAILURE -> p("This fault is known, so it does not fail the run." + reason);
      case UNEXPECTED_PASS ->
          p(
              text("This known fault is gone: its program now passes. Drop it with "),
              code("goconform expect"),
              text("." + reason));
      case DEVIATION ->
          p(
              text(
                  "The Go specification allows this, but gc and gccgo do otherwise and programs rely on them. It fails a run only with "),
              code("--strict"),
              text("." + reason));
      case FAIL, CRASH, TIMEOUT, PASS, SKIPPED -> reason.isEmpty() ? each() : p(reason.strip());
    };
  }

  /** Other flags and releases, which tell where to look. */
  private static DomContent contrast(String outcome, List<String> ways) {
    return ways.isEmpty() ? each() : p(Text.line(outcome + String.join(", ", ways) + "."));
  }

  /** The other findings with this cause: all of them for the simplest, else only that one. */
  private DomContent relatives(Finding finding) {
    List<Finding> all = Objects.requireNonNull(groups.get(finding)).findings();
    if (all.size() == 1) {
      return each();
    }
    if (!finding.equals(all.get(0))) {
      return p(
              text("It seems to have the same cause as "),
              link(all.get(0)),
              text(", so start there."))
          .withClass("shared");
    }
    List<DomContent> parts = new ArrayList<>();
    for (Finding other : all.subList(1, all.size())) {
      parts.add(text(parts.isEmpty() ? "These seem to have the same cause: " : ", "));
      parts.add(link(other));
    }
    return p().with(parts).withText(".").withClass("shared");
  }

  private DomContent link(Finding finding) {
    return a(finding.rule()).withHref("#" + standing.anchorOf(finding)).withClass("id");
  }

  private static DomContent detail(String detail) {
    long lines = detail.lines().count();
    if (lines == 0) {
      return each();
    }
    DomContent said = Code.output(detail, "the target says");
    return lines <= SHORT_DETAIL
        ? said
        : details(summary("The target's whole message (" + lines + " lines)"), said);
  }
}
