package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.goconform.cli.report.Merge;
import org.goconform.cli.report.Run;
import org.goconform.cli.terminal.Console;
import org.goconform.spec.rules.Catalogue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Join the results of shards, or of several targets, into one verdict and one report.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class MergeCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      arity = "1..*",
      paramLabel = "RESULTS.json",
      description = "Files from 'goconform check --json'. A missing shard is an error.")
  private List<Path> files = new ArrayList<>();

  @Mixin private Outputs outputs = new Outputs();

  MergeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    outputs.spare(files);
    Run merged = Merge.of(files, Catalogue.bundled(), console::complain);
    Run run = outputs.strict() ? merged.strictly() : merged;
    new Conclusion(console, outputs, new ConfigOption()).conclude(run);
    return run.exitStatus();
  }
}
