package org.goconform.spec.rules;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.goconform.spec.CannotRun;

/** A heading of a chapter, and the blocks up to the next heading. */
record Section(String file, String markdown, String title, List<Node> blocks) {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
  private static final String CODE = "go";
  private static final String OUTPUT = "output";

  static List<Section> split(String file, String markdown) {
    List<Section> sections = new ArrayList<>();
    List<Node> blocks = new ArrayList<>();
    for (Node node = PARSER.parse(markdown).getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Heading) {
        blocks = new ArrayList<>();
        String title = source(markdown, node).replaceFirst("^#+", "").strip();
        sections.add(new Section(file, markdown, title, blocks));
      } else {
        blocks.add(node);
      }
    }
    return sections;
  }

  /** The Markdown that a block was read from. */
  String source(Node block) {
    return source(markdown, block);
  }

  private static String source(String markdown, Node block) {
    List<SourceSpan> lines = block.getSourceSpans();
    SourceSpan last = lines.get(lines.size() - 1);
    return markdown.substring(
        lines.get(0).getInputIndex(), last.getInputIndex() + last.getLength());
  }

  static boolean isPartOfAnExample(Node block) {
    return isFenced(block, CODE) || isFenced(block, OUTPUT);
  }

  private static boolean isFenced(Node block, String language) {
    return block instanceof FencedCodeBlock fence
        && fence.getInfo().split(" ", 2)[0].equals(language);
  }

  /** Each {@code go} block, with the {@code output} blocks between it and the next. */
  List<Example> examples() {
    List<FencedCodeBlock> fences =
        blocks.stream()
            .filter(Section::isPartOfAnExample)
            .map(FencedCodeBlock.class::cast)
            .toList();
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < fences.size(); i++) {
      if (isFenced(fences.get(i), CODE)) {
        List<Example.Output> outputs =
            fences.stream()
                .skip(i + 1)
                .takeWhile(fence -> isFenced(fence, OUTPUT))
                .map(Section::output)
                .toList();
        if (outputs.isEmpty()) {
          throw lacks("an output block after its Go example");
        }
        examples.add(new Example(title, fences.get(i).getLiteral(), outputs));
      }
    }
    return examples;
  }

  /** A last line that starts with "panic" stands for a panic with any text. */
  private static Example.Output output(FencedCodeBlock fence) {
    List<String> lines = fence.getLiteral().lines().toList();
    boolean panics = !lines.isEmpty() && lines.get(lines.size() - 1).startsWith("panic");
    String only = fence.getInfo().substring(OUTPUT.length()).strip();
    return new Example.Output(only, panics ? lines.subList(0, lines.size() - 1) : lines, panics);
  }

  CannotRun lacks(String what) {
    return new CannotRun(file + ": " + title + " lacks " + what);
  }
}
