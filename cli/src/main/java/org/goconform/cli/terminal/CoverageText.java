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

  /** Prints what was not reached: whole functions, and then the rest by how much is missing. */
  public void print(String target, List<Reach> functions) {
    List<Reach> sorted =
        functions.stream()
            .sorted(
                Comparator.<Reach>comparingInt(one -> one.reached() - one.instructions())
                    .thenComparing(Reach::function))
            .toList();
    List<Reach> never = sorted.stream().filter(one -> one.reached() == 0).toList();
    List<Reach> partly =
        sorted.stream()
            .filter(one -> one.reached() > 0 && one.reached() < one.instructions())
            .toList();
    Table table = new Table();
    table.add(console.bold("Not reached on " + Text.line(target)), "missed", "reached", "");
    never.forEach(one -> add(table, Text.line(one.function()), one));
    partly.forEach(one -> add(table, Text.line(one.function()), one));
    Reach all =
        new Reach(
            "all",
            functions.stream().mapToInt(Reach::reached).sum(),
            functions.stream().mapToInt(Reach::instructions).sum());
    add(table, console.bold(all.function()), all);
    table.print(console.out(), "");
    console
        .out()
        .println(
            "Instructions of all %s in the runtime: %d never ran, %d ran in part, %d in full."
                .formatted(
                    Text.count(functions.size(), "function"),
                    never.size(),
                    partly.size(),
                    functions.size() - never.size() - partly.size()));
    console.out().println();
  }

  private static void add(Table table, String name, Reach reach) {
    table.add(
        name,
        "%6d".formatted(reach.instructions() - reach.reached()),
        "%4s".formatted(Text.percent(reach.reached(), reach.instructions())),
        reach.reached() + " of " + reach.instructions());
  }
}
