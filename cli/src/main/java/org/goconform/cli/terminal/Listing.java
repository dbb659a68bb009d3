package org.goconform.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.goconform.cli.report.Text;

/** A program as a failure shows it: without the lines that every program has. */
final class Listing {
  static final String INDENT = "      ";

  private static final int MOST_LINES = 40;
  static final int MOST_DETAIL_LINES = 10;
  private static final int WIDTH = 110;
  private static final Pattern DECLARATION = Pattern.compile("(func|type|var|const)\\b.*");

  private final Console console;

  private record Line(int number, String text) {}

  Listing(Console console) {
    this.console = console;
  }

  /** Prints the program, with {@code remark} at line {@code marked} or else below. */
  void program(String source, int marked, String remark) {
    List<Line> lines = essentials(source);
    int at =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).number() == marked)
            .findFirst()
            .orElse(-1);
    int from = Math.max(0, Math.min(at - MOST_LINES * 3 / 4, lines.size() - MOST_LINES));
    int to = Math.min(lines.size(), from + MOST_LINES);
    omitted(from);
    for (int i = from; i < to; i++) {
      String text = lines.get(i).text();
      if (i != at) {
        console.out().println((INDENT + text).stripTrailing());
      } else {
        String gap = text.length() + remark.length() > WIDTH ? "\n" + INDENT + "    " : INDENT;
        console.out().println("    ▸ " + text + gap + console.bold(remark));
      }
    }
    omitted(lines.size() - to);
    if (at < 0 && !remark.isEmpty()) {
      console.out().println("    ▸ " + console.bold(remark));
    }
  }

  /**
   * Prints a target's own words behind a bar, so that a CI log cannot take them for commands.
   *
   * @param shown what the reader has seen already, and need not see again
   * @return whether there was anything to print
   */
  boolean quote(String text, String shown) {
    return quote(text, shown, MOST_DETAIL_LINES);
  }

  boolean quote(String text, String shown, int mostLines) {
    List<String> lines =
        Text.visible(text).lines().dropWhile(Text.visible(shown)::contains).toList();
    lines.stream().limit(mostLines).forEach(line -> console.out().println(INDENT + "│ " + line));
    omitted(lines.size() - mostLines);
    return !lines.isEmpty();
  }

  private void omitted(int count) {
    if (count > 0) {
      console.out().println(INDENT + console.faint("… " + Text.count(count, "line")));
    }
  }

  private static List<Line> essentials(String source) {
    List<String> all = Text.visible(source).lines().toList();
    boolean onlyMain =
        all.contains("func main() {")
            && all.stream().filter(DECLARATION.asMatchPredicate()).count() == 1;
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      String text = all.get(i);
      boolean frame = onlyMain && (text.equals("func main() {") || i == all.lastIndexOf("}"));
      if (!frame && !text.isBlank() && !text.equals("package main")) {
        String shown = onlyMain && text.startsWith("\t") ? text.substring(1) : text;
        lines.add(new Line(i + 1, shown.replace("\t", "    ")));
      }
    }
    return lines;
  }
}
