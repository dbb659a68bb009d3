package org.goconform.cli.site;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.List;
import org.goconform.cli.drawing.Drawing;

/** Drawings on a page. */
final class Figures {
  private Figures() {}

  static DomContent of(Drawing drawing) {
    return figure(
        Code.block(drawing.code()),
        div(drawing.svg()).withClass("drawing"),
        figcaption(strong(drawing.title() + ". "), text(drawing.caption())));
  }

  static DomContent gallery(List<Drawing> drawings) {
    return each(
        h1("Drawings"),
        p("Every address, byte and capacity here was read from a run of the code above it.")
            .withClass("lead"),
        each(drawings, Figures::of));
  }
}
