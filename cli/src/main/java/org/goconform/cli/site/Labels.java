package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/** Verdicts and rules as every page shows them. Nothing is left to a tooltip. */
final class Labels {
  static final String NOT_RUN = "not-run";

  private final Standing standing;

  Labels(Standing standing) {
    this.standing = standing;
  }

  /** The verdict as a style and as a filter's value. */
  static String key(Optional<Result> result) {
    return result.map(own -> own.verdict().toString()).orElse(NOT_RUN);
  }

  static DomContent verdict(Verdict verdict) {
    return span(verdict.toString()).withClass("verdict " + verdict);
  }

  /** A verdict that leads nowhere, with its reasons. */
  static DomContent plain(Optional<Result> result) {
    return result
        .<DomContent>map(own -> each(verdict(own.verdict()), note(own)))
        .orElseGet(() -> span("not run").withClass("verdict " + NOT_RUN));
  }

  /** A current verdict with its reasons. It leads to the rule's faults, if there are any. */
  DomContent linked(Optional<Result> result) {
    return result
        .filter(own -> !own.findings().isEmpty())
        .<DomContent>map(
            own ->
                each(
                    a(own.verdict().toString())
                        .withClass("verdict " + own.verdict())
                        .withHref(Frame.FAULTS + "#" + standing.anchorOf(own)),
                    note(own)))
        .orElseGet(() -> plain(result));
  }

  static DomContent note(Result result) {
    List<String> parts = new ArrayList<>();
    if (result.failures() > 0) {
      parts.add(
          Text.number(result.failures()) + " of " + Text.count(result.tries(), "try") + " failed");
    } else if (result.tries() > 0) {
      parts.add(Text.count(result.tries(), "try"));
    }
    if (result.findings().size() > 1) {
      parts.add(Text.count(result.findings().size(), "fault"));
    }
    if (!result.reason().isEmpty()) {
      parts.add(result.reason());
    }
    result.unjudged().stream()
        .map(some -> Text.count(some.tries(), "try") + " " + some.kind() + ": " + some.reason())
        .forEach(parts::add);
    parts.addAll(result.notes());
    return each(text(" "), span(Text.line(String.join("; ", parts))).withClass("small why"));
  }

  DomContent target(Run.Subject target) {
    return a(Text.line(target.name())).withHref(standing.pageOf(target)).withClass("target");
  }

  /** A rule's id, as a link if the book has the rule. */
  DomContent rule(String id) {
    return Frame.addressOf(id, standing.catalogue())
        .<DomContent>map(address -> a(id).withHref(address).withClass("id"))
        .orElseGet(() -> span(id).withClass("id"));
  }

  DomContent statement(String id) {
    return div(standing
            .catalogue()
            .find(id)
            .map(rule -> Prose.inline(rule.statement()))
            .orElseGet(() -> text("This goconform has no such rule.")))
        .withClass("statement");
  }

  /** The pass rate, unless it would hide that some rules were not run. */
  static DomContent headline(Tally tally) {
    return tally.notRun() == 0
        ? span(tally.passRate()).withClass("rate")
        : span(Text.number(tally.notRun()) + " not run").withClass("rate partial");
  }

  /** The counts, which break into lines only at their commas. */
  static String counts(Tally tally) {
    return tally.toString().replaceAll("(?<!,) ", "\u00a0");
  }

  /** A bar with a part for each verdict. */
  static DomContent bar(Tally tally) {
    return div(
            each(tally.verdicts(), verdict -> part(verdict.toString(), tally.count(verdict))),
            iff(tally.notRun() > 0, part(NOT_RUN, tally.notRun())))
        .withClass("bar")
        .attr("role", "img")
        .attr("aria-label", tally.toString());
  }

  private static DomContent part(String style, int count) {
    return span().withClass(style).withStyle("flex-grow:" + count);
  }

  /** What each verdict and tier means. */
  static DomContent legend() {
    return div(each(Prose.blocks(Site.resource(Site.class, "verdicts.md")), Prose::block))
        .withClass("book legend");
  }

  static DomContent foldedLegend() {
    return details(summary("How to read a verdict"), legend()).withClass("key");
  }
}
