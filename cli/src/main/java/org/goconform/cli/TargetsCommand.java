package org.goconform.cli;

import java.util.concurrent.Callable;
import org.goconform.cli.report.Text;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.Table;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.runner.results.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Show which targets are usable here, and how to get the rest.",
    sortOptions = false)
final class TargetsCommand implements Callable<Integer> {
  private final Console console;

  @Mixin private ConfigOption config = new ConfigOption();

  TargetsCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Config settings = config.read();
    Table table = new Table();
    for (Targets.Listing listing : Targets.discover(settings).list()) {
      boolean usable = listing.availability().usable();
      table.add(
          console.bold(Text.line(listing.usage())),
          usable
              ? console.paint(Verdict.PASS, "ready")
              : console.paint(Verdict.DEVIATION, "missing"),
          Text.line(listing.summary()));
      Text.visible(listing.availability().detail())
          .lines()
          .forEach(line -> table.add("", "", usable ? console.faint(line) : line));
    }
    table.print(console.out(), "");
    console.out().println();
    console
        .out()
        .println(
            "Describe any other implementation in "
                + Config.FILE_NAME
                + ", or use 'export' and 'judge'.");
    return 0;
  }
}
