package org.goconform.cli.site;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.script;

import com.google.gson.Gson;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;

/** The words of the site, as a script: a page that is opened from a file cannot fetch data. */
final class SearchIndex {
  static final String FILE = "search-index.js";

  /**
   * Something that a search finds.
   *
   * @param kind {@code rule}, {@code passage} or {@code fault}
   * @param place the chapter or the target
   */
  private record Entry(
      String kind,
      String title,
      String place,
      String address,
      String statement,
      String prose,
      String code) {}

  private SearchIndex() {}

  static String of(Standing standing) {
    Stream<Entry> book =
        standing.catalogue().chapters().stream()
            .flatMap(chapter -> Passage.of(chapter).stream().map(part -> entry(chapter, part)));
    Stream<Entry> faults =
        standing.run().report().findings().stream().map(finding -> entry(finding, standing));
    return "const searchIndex = " + new Gson().toJson(Stream.concat(book, faults).toList()) + ";\n";
  }

  private static Entry entry(Chapter chapter, Passage passage) {
    Optional<SpecRule> rule = passage.rule();
    List<Node> blocks = rule.isPresent() ? Prose.blocks(rule.get().prose()) : passage.body();
    return new Entry(
        rule.isPresent() ? "rule" : "passage",
        passage.heading(),
        chapter.title(),
        Frame.fileOf(chapter) + "#" + rule.map(SpecRule::id).orElseGet(passage::anchor),
        rule.map(known -> known.statement().replace("`", "")).orElse(""),
        words(blocks.stream().filter(block -> !(block instanceof FencedCodeBlock))),
        words(passage.body().stream().filter(FencedCodeBlock.class::isInstance)));
  }

  private static Entry entry(Finding finding, Standing standing) {
    return new Entry(
        "fault",
        finding.rule(),
        finding.verdict() + " on " + Text.line(finding.target()),
        standing.addressOf(finding),
        Text.line(finding.explanation()),
        Text.line(finding.reason()),
        "");
  }

  private static String words(Stream<Node> blocks) {
    return blocks.map(Prose::words).collect(Collectors.joining(" "));
  }

  /** The page that shows what a search finds. */
  static DomContent page() {
    return each(
        h1("Search"),
        p("The search needs JavaScript.").withId("found").attr("role", "status"),
        ol().withId("hits").withClass("rows"),
        script().withSrc(FILE),
        script().withSrc("search.js"));
  }
}
