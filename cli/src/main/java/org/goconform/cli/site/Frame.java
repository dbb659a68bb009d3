package org.goconform.cli.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.body;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.footer;
import static j2html.TagCreator.form;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.input;
import static j2html.TagCreator.li;
import static j2html.TagCreator.link;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.script;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.title;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.goconform.cli.report.Version;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;

/** What surrounds every page, and the pages' names. */
final class Frame {
  static final String HOME = "index.html";
  static final String MATRIX = "matrix.html";
  static final String FAULTS = "faults.html";
  static final String CHANGES = "changes.html";
  static final String DRAWINGS = "drawings.html";
  static final String SEARCH = "search.html";

  private final List<Chapter> chapters;
  private final List<String> warnings;

  Frame(Catalogue catalogue, List<String> warnings) {
    this.chapters = catalogue.chapters();
    this.warnings = warnings;
  }

  static String fileOf(Chapter chapter) {
    return chapter.file().replaceFirst("\\.md$", ".html");
  }

  /** The address of a rule in the book, if the book has it. */
  static Optional<String> addressOf(String rule, Catalogue catalogue) {
    return catalogue.chapters().stream()
        .filter(chapter -> chapter.rules().stream().anyMatch(own -> own.id().equals(rule)))
        .map(chapter -> fileOf(chapter) + "#" + rule)
        .findFirst();
  }

  String page(String file, String name, DomContent content) {
    DomContent contents =
        ol(each(chapters, chapter -> li(linkTo(fileOf(chapter), chapter.title(), file))));
    DomContent head =
        head(
            meta().withCharset("utf-8"),
            meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
            title(name + " · goconform"),
            link().withRel("icon").withHref("data:,"),
            link().withRel("stylesheet").withHref("site.css"),
            script().withSrc("site.js"));
    DomContent main =
        main(content, neighbours(file), footer("Made by goconform " + Version.CURRENT))
            .withId("content")
            .withTabindex(-1);
    DomContent body =
        body(
            a("Skip to the content").withHref("#content").withClass("skip"),
            banner(file),
            div(
                    nav(contents).withClass("contents").attr("aria-label", "Chapters"),
                    details(summary("Chapters"), contents).withClass("contents"),
                    main)
                .withClass("page"));
    return document(html(head, body).withLang("en")) + "\n";
  }

  /** It stays in view, so a link into the middle of a page does not miss the warnings. */
  private DomContent banner(String file) {
    return header(
        div(
                a("goconform").withHref(HOME).withClass("brand"),
                nav(
                        linkTo(MATRIX, "Matrix", file),
                        linkTo(FAULTS, "Faults", file),
                        linkTo(CHANGES, "Changes", file),
                        linkTo(DRAWINGS, "Drawings", file))
                    .attr("aria-label", "Pages"),
                form(input()
                        .withType("search")
                        .withName("q")
                        .withPlaceholder("Search the rules")
                        .attr("aria-label", "Search the rules and faults"))
                    .withAction(SEARCH)
                    .attr("role", "search"))
            .withClass("menu"),
        each(warnings, warning -> p(warning).withClass("warning")));
  }

  private DomContent neighbours(String file) {
    int at = chapters.stream().map(Frame::fileOf).toList().indexOf(file);
    List<DomContent> links = new ArrayList<>();
    if (at > 0) {
      Chapter before = chapters.get(at - 1);
      links.add(a("← " + before.title()).withHref(fileOf(before)).withRel("prev"));
    }
    if (at >= 0 && at + 1 < chapters.size()) {
      Chapter after = chapters.get(at + 1);
      links.add(a(after.title() + " →").withHref(fileOf(after)).withRel("next"));
    }
    return nav().with(links).withClass("neighbours");
  }

  private static DomContent linkTo(String file, String name, String current) {
    return a(name).withHref(file).condAttr(file.equals(current), "aria-current", "page");
  }
}
