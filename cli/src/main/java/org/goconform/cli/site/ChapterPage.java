package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.section;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import org.goconform.cli.drawing.Drawing;
import org.goconform.cli.report.Run;
import org.goconform.spec.rules.Chapter;

/** A chapter as it is written, with each rule's verdicts and property added. */
final class ChapterPage {
  private final Chapter chapter;
  private final Standing standing;
  private final Labels labels;
  private final List<Drawing> drawings;

  ChapterPage(Chapter chapter, Standing standing, List<Drawing> drawings) {
    this.chapter = chapter;
    this.standing = standing;
    this.labels = new Labels(standing);
    this.drawings = drawings;
  }

  DomContent content() {
    List<DomContent> parts = new ArrayList<>();
    for (Passage passage : Passage.of(chapter)) {
      parts.add(
          passage.rule().isPresent()
              ? rule(passage.heading(), passage)
              : section(each(passage.blocks(), Prose::block)).withId(passage.anchor()));
    }
    parts.add(1, each(drawings, Figures::of));
    return div().with(parts).withClass("book");
  }

  private DomContent rule(String id, Passage passage) {
    return section(
            h3(a(id).withHref("#" + id)).withId(passage.anchor()),
            each(passage.body(), Prose::block),
            ul(each(standing.run().targets(), target -> verdict(target, id))).withClass("verdicts"),
            details(summary("The property that checks it"), Code.block(PropertySource.of(id))))
        .withId(id)
        .withClass("rule");
  }

  private DomContent verdict(Run.Subject target, String rule) {
    return li(labels.target(target), text(" "), labels.linked(standing.of(target, rule)));
  }
}
