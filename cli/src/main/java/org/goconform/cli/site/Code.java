package org.goconform.cli.site;

import static j2html.TagCreator.code;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.cli.report.Text;

/** Go and Java source, coloured a line at a time. */
final class Code {
  private static final String KEYWORDS =
      "break|case|const|continue|default|defer|else|for|func|if|interface|map|package|range|return"
          + "|struct|switch|type|var|void|new|nil|null|true|false|while";
  private static final List<String> KINDS = List.of("comment", "string", "keyword", "number");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//.*|/\\*.*?(?:\\*/|$)|^ +\\*[ /].*)"
              + "|(?<string>\"{3}|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|`[^`]*+`)"
              + "|(?<keyword>\\b(?:"
              + KEYWORDS
              + ")\\b|@\\w+)"
              + "|(?<number>\\b\\d[\\w.]*)");

  private Code() {}

  static DomContent block(String source) {
    return block(source, 0);
  }

  /** The source with line number {@code marked} picked out. */
  static DomContent block(String source, int marked) {
    List<String> lines = Text.visible(source).stripTrailing().lines().toList();
    List<DomContent> shown = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      shown.add(
          span()
              .with(tokens(lines.get(i)))
              .withText("\n")
              .withCondClass(i + 1 == marked, "marked"));
    }
    return pre(code().with(shown)).withClass("source");
  }

  static DomContent output(String printed, String label) {
    return pre(code(Text.visible(printed).stripTrailing()))
        .withClass("output")
        .withData("label", label);
  }

  private static List<DomContent> tokens(String line) {
    List<DomContent> parts = new ArrayList<>();
    Matcher token = TOKEN.matcher(line);
    int done = 0;
    while (token.find()) {
      String kind =
          KINDS.stream().filter(name -> token.group(name) != null).findFirst().orElseThrow();
      parts.add(text(line.substring(done, token.start())));
      parts.add(span(token.group()).withClass(kind));
      done = token.end();
    }
    parts.add(text(line.substring(done)));
    return parts;
  }
}
