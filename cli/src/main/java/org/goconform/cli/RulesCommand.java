package org.goconform.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.Table;
import org.goconform.spec.rules.SpecRule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "List the rules, each with its tier and statement.", sortOptions = false)
final class RulesCommand implements Callable<Integer> {
  private final Console console;

  @Mixin private RuleOption chosen = new RuleOption();

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Write the list as JSON; '-' is standard output.")
  private @Nullable Path json;

  RulesCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    List<SpecRule> rules = chosen.rules();
    if (json != null) {
      Outputs.write(console, json, JsonReport.ofRules(rules));
    }
    if (json == null || !Outputs.isStandardOutput(json)) {
      Table table = new Table();
      for (SpecRule rule : rules) {
        table.add(console.bold(rule.id()), console.faint(rule.tier().toString()), rule.statement());
      }
      table.print(console.out(), "");
    }
    return 0;
  }
}
