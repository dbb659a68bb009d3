package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.section;
import static j2html.TagCreator.summary;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.renderer.text.TextContentRenderer;
import org.goconform.cli.drawing.Drawing;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;

/** A chapter as it is written, with each rule's verdicts and property added. */
final class ChapterPage {
  private final Chapter chapter;
  private final Standing standing;
  private final List<Drawing> drawings;

  ChapterPage(Chapter chapter, Standing standing, List<Drawing> drawings) {
    this.chapter = chapter;
    this.standing = standing;
    this.drawings = drawings;
  }

  DomContent content() {
    List<DomContent> parts = new ArrayList<>();
    for (List<Node> blocks : sections()) {
      String heading = TextContentRenderer.builder().build().render(blocks.get(0)).strip();
      parts.add(
          chapter.rules().stream()
              .filter(rule -> rule.id().equals(heading))
              .findFirst()
              .map(rule -> rule(rule, blocks.subList(1, blocks.size())))
              .orElseGet(() -> section(each(blocks, Prose::block)).withId(anchor(heading))));
    }
    parts.add(1, each(drawings, Figures::of));
    return div().with(parts).withClass("book");
  }

  /** The chapter's blocks, cut before each heading. */
  private List<List<Node>> sections() {
    List<List<Node>> sections = new ArrayList<>();
    for (Node block : Prose.blocks(chapter.markdown())) {
      if (block instanceof Heading || sections.isEmpty()) {
        sections.add(new ArrayList<>());
      }
      sections.get(sections.size() - 1).add(block);
    }
    return sections;
  }

  /** The anchor that GitHub gives a heading, so that the chapters' links work in both places. */
  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  private DomContent rule(SpecRule rule, List<Node> blocks) {
    return section(
            h3(a(rule.id()).withHref("#" + rule.id())).withId(anchor(rule.id())),
            each(blocks, Prose::block),
            div(each(standing.of(List.of(rule)), this::verdict)).withClass("verdicts"),
            details(
                summary("The property that checks it"), Code.block(PropertySource.of(rule.id()))))
        .withId(rule.id())
        .withClass("rule");
  }

  private DomContent verdict(Result result) {
    String why = result.verdict() == Verdict.SKIPPED ? ": " + result.reason() : "";
    return standing.label(result, Text.line(result.target() + " · " + result.verdict() + why));
  }
}
