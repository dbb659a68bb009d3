package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.goconform.cli.terminal.Console;
import org.goconform.runner.Options;
import org.goconform.runner.Shard;
import org.goconform.runner.expect.Expectations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Check the rules on targets, and shrink each failure to a short Go file.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class CheckCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--target",
      paramLabel = "T",
      description =
          "What to check; see 'goconform targets'. May be repeated. Default: reference and sh4.")
  private List<String> names = new ArrayList<>();

  @Mixin private Selection selection = new Selection();
  @Mixin private Effort effort = new Effort();

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Do part I of N; 'goconform merge' joins the parts.")
  private Shard shard = Shard.WHOLE;

  @Option(
      names = "--expectations",
      paramLabel = "PATH",
      description =
          "Known failures, as 'goconform expect' wrote them: a folder, or one target's file.")
  private @Nullable Path expectations;

  @Mixin private Outputs outputs = new Outputs();
  @Mixin private ConfigOption config = new ConfigOption();

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Options options = effort.applyTo(selection);
    try (OpenTargets targets = OpenTargets.of(config.targets(), names)) {
      Map<String, Expectations> known = ExpectationFiles.readIfGiven(expectations, targets.all());
      Conclusion conclusion = new Conclusion(console, outputs, config);
      return new Session(targets.all(), options, shard, conclusion)
          .check(known, conclusion::conclude)
          .exitStatus();
    }
  }
}
