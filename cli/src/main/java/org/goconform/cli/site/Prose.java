package org.goconform.cli.site;

import static j2html.TagCreator.rawHtml;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.commonmark.renderer.text.TextContentNodeRendererContext;
import org.commonmark.renderer.text.TextContentRenderer;

/** The book's Markdown as HTML. */
final class Prose {
  private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
  private static final HtmlRenderer.Builder RENDERER =
      HtmlRenderer.builder()
          .extensions(EXTENSIONS)
          .escapeHtml(true)
          .nodeRendererFactory(context -> new Fences(context.getWriter()))
          .attributeProviderFactory(
              context ->
                  (node, tag, attributes) ->
                      attributes.computeIfPresent("href", (name, address) -> inSite(address)));
  private static final HtmlRenderer BLOCKS = RENDERER.build();
  private static final HtmlRenderer INLINE = RENDERER.omitSingleParagraphP(true).build();

  private static final TextContentRenderer WORDS =
      TextContentRenderer.builder().extensions(EXTENSIONS).nodeRendererFactory(Bare::new).build();

  private Prose() {}

  /** A block's text on one line, without its markup. */
  static String words(Node block) {
    return WORDS.render(block).replaceAll("\\s+", " ").strip();
  }

  /** The top-level blocks of a text. */
  static List<Node> blocks(String markdown) {
    return Stream.iterate(PARSER.parse(markdown).getFirstChild(), Objects::nonNull, Node::getNext)
        .toList();
  }

  static DomContent block(Node node) {
    return rawHtml(BLOCKS.render(node));
  }

  /** A sentence with code in back quotes. */
  static DomContent inline(String markdown) {
    return rawHtml(INLINE.render(PARSER.parse(markdown)).strip());
  }

  /** Chapters link to each other by the names of their Markdown files. */
  private static String inSite(String address) {
    return address.equals("README.md")
        ? Frame.HOME
        : address.replaceFirst("^([\\w-]+)\\.md(?=#|$)", "$1.html");
  }

  private record Fences(HtmlWriter html) implements NodeRenderer {
    private static final String OUTPUT = "output";

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(FencedCodeBlock.class);
    }

    @Override
    public void render(Node node) {
      FencedCodeBlock fence = (FencedCodeBlock) node;
      String info = fence.getInfo();
      DomContent block =
          info.startsWith(OUTPUT)
              ? Code.output(fence.getLiteral(), info.replaceFirst(OUTPUT + " ", OUTPUT + " on "))
              : Code.block(fence.getLiteral());
      html.raw(block.render());
    }
  }

  /** Leaves out the quotes around code and the address of a link. */
  private record Bare(TextContentNodeRendererContext context) implements NodeRenderer {
    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(org.commonmark.node.Code.class, Link.class);
    }

    @Override
    public void render(Node node) {
      if (node instanceof org.commonmark.node.Code code) {
        context.getWriter().write(code.getLiteral());
      }
      Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
          .forEach(context::render);
    }
  }
}
