package org.goconform.cli.terminal;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.cli.report.Text;
import org.goconform.runner.diff.Difference;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;

/** What two targets did with the same programs, side by side. */
public final class DifferenceText {
  private static final int MOST_LINES = 8;
  private static final int CONTEXT = 2;
  private static final int COLUMN = 44;

  /** Legal choices are many and alike, so the smallest few stand for the rest. */
  private static final int MOST_LEGAL = 3;

  private final Console console;

  public DifferenceText(Console console) {
    this.console = console;
  }

  /** Prints the differences, the weightiest last, and then how many there are of each kind. */
  public void print(List<Difference> differences) {
    Map<Difference.Kind, List<Difference>> kinds =
        differences.stream()
            .collect(
                Collectors.groupingBy(
                    Difference::kind,
                    () -> new TreeMap<>(Comparator.<Difference.Kind>reverseOrder()),
                    Collectors.toList()));
    Table totals = new Table();
    for (List<Difference> alike : kinds.values()) {
      Difference first = alike.get(0);
      Stream<Difference> shown =
          colour(first) == Verdict.FAIL || first.kind() == Difference.Kind.DEVIATION
              ? alike.stream()
              : alike.stream()
                  .sorted(Comparator.comparing(one -> one.program().length()))
                  .limit(MOST_LEGAL);
      shown.forEach(this::print);
      totals.add(
          console.paint(colour(first), heading(first)),
          Text.count(alike.stream().mapToLong(Difference::programs).sum(), "program"),
          "in " + Text.count(alike.stream().map(Difference::rule).distinct().count(), "rule"));
    }
    if (differences.isEmpty()) {
      totals.add("no differences");
    }
    totals.print(console.out(), "");
    console.out().println();
  }

  private void print(Difference difference) {
    PrintStream out = console.out();
    out.println(
        console.paint(colour(difference), heading(difference))
            + "  "
            + console.bold(difference.rule())
            + "  ("
            + Text.count(difference.programs(), "program")
            + ")");
    out.println();
    // A program that was not shrunk is as its generator wrote it, without gofmt's layout.
    String program = Printer.print(Program.parse(difference.rule(), difference.program()).syntax());
    new Listing(console).program(program, 0, "");
    out.println();
    sideBySide(difference.a(), difference.b()).print(out, Listing.INDENT);
    for (Difference.Side side : List.of(difference.a(), difference.b())) {
      if (!side.explanation().isEmpty() && side.verdict() != Verdict.PASS) {
        out.println("    ▸ " + Text.line(side.target() + ": " + side.explanation()));
      }
    }
    out.println();
  }

  private Table sideBySide(Difference.Side a, Difference.Side b) {
    List<String> left = lines(a.transcript());
    List<String> right = lines(b.transcript());
    int length = Math.max(left.size(), right.size());
    int firstDifferent =
        IntStream.range(0, length)
            .filter(i -> !at(left, i).equals(at(right, i)))
            .findFirst()
            .orElse(0);
    int from = Math.max(0, firstDifferent - CONTEXT);
    int to = Math.min(length, from + MOST_LINES);
    Table table = new Table();
    table.add("  " + console.bold(Text.line(a.target())), "", console.bold(Text.line(b.target())));
    if (from > 0) {
      table.add("│ …", "│", "…");
    }
    for (int i = from; i < to; i++) {
      table.add(
          "│ " + clip(at(left, i)),
          at(left, i).equals(at(right, i)) ? "│" : "≠",
          clip(at(right, i)));
    }
    if (to < length) {
      table.add("│ …", "│", "…");
    }
    return table;
  }

  private static List<String> lines(Transcript transcript) {
    List<String> lines = new ArrayList<>(Text.visible(transcript.output()).lines().toList());
    if (transcript.ending() != Ending.RETURNED) {
      String status = transcript.status() == 0 ? "" : " with status " + transcript.status();
      lines.add("(" + Text.word(transcript.ending()) + status + ")");
    }
    return lines;
  }

  private static String at(List<String> lines, int index) {
    return index < lines.size() ? lines.get(index) : "";
  }

  private static String clip(String line) {
    return line.length() <= COLUMN ? line : line.substring(0, COLUMN - 1) + "…";
  }

  private static String heading(Difference difference) {
    return switch (difference.kind()) {
      case VIOLATION_BY_A -> "violation by " + Text.line(difference.a().target());
      case VIOLATION_BY_B -> "violation by " + Text.line(difference.b().target());
      case VIOLATION_BY_BOTH -> "violation by both";
      case DEVIATION -> "deviation";
      case LEGAL_CHOICE -> "legal choice";
      case UNDECIDED -> "undecided";
    };
  }

  private static Verdict colour(Difference difference) {
    return switch (difference.kind()) {
      case VIOLATION_BY_A, VIOLATION_BY_B, VIOLATION_BY_BOTH -> Verdict.FAIL;
      case DEVIATION -> Verdict.DEVIATION;
      case LEGAL_CHOICE -> Verdict.PASS;
      case UNDECIDED -> Verdict.SKIPPED;
    };
  }
}
