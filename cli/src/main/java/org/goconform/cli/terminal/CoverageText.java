package org.goconform.cli.terminal;

import java.util.Comparator;
import java.util.List;
import org.goconform.cli.report.Text;
import org.goconform.sh4.Coverage.Reach;

/** How much of each function of a guest runtime the rules reached. */
public final class CoverageText {
  private final Console console;

  public CoverageText(Console console) {
    this.console = console;
  }

  /** Prints the functions, those with the most instructions left out first. */
  public void print(String target, List<Reach> functions) {
    Table table = new Table();
    table.add(console.bold("Instructions reached on " + Text.line(target)), "", "");
    functions.stream()
        .sorted(
            Comparator.<Reach>comparingInt(one -> one.reached() - one.instructions())
                .thenComparing(Reach::function))
        .forEach(one -> add(table, Text.line(one.function()), one));
    Reach all =
        new Reach(
            "all",
            functions.stream().mapToInt(Reach::reached).sum(),
            functions.stream().mapToInt(Reach::instructions).sum());
    add(table, console.bold(all.function()), all);
    table.print(console.out(), "");
    console.out().println();
  }

  private static void add(Table table, String name, Reach reach) {
    table.add(
        name,
        "%4s".formatted(Text.percent(reach.reached(), reach.instructions())),
        reach.reached() + " of " + reach.instructions());
  }
}
