package org.goconform.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.DifferenceText;
import org.goconform.runner.Options;
import org.goconform.runner.Setup;
import org.goconform.runner.Shard;
import org.goconform.runner.diff.Diff;
import org.goconform.runner.diff.DiffReport;
import org.goconform.spec.CannotRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Run the same programs on two targets, and say who is at fault where they differ.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class DiffCommand implements Callable<Integer> {
  private final Console console;

  @Option(names = "--target", paramLabel = "T", description = "Give it twice, once for each side.")
  private List<String> names = new ArrayList<>();

  @Mixin private Selection selection = new Selection();
  @Mixin private Effort effort = new Effort();
  @Mixin private Outputs outputs = new Outputs();
  @Mixin private ConfigOption config = new ConfigOption();

  DiffCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (names.size() != 2 || names.get(0).strip().equals(names.get(1).strip())) {
      throw new CannotRun("diff needs two different targets, such as --target go --target yaegi");
    }
    Options options = effort.applyTo(selection);
    try (OpenTargets targets = OpenTargets.of(config.targets(), names)) {
      outputs.spare(
          Stream.concat(config.files().stream(), OpenTargets.files(names).stream()).toList());
      Conclusion conclusion = new Conclusion(console, outputs, config);
      Session session =
          new Session(targets.all(), Setup.of(Map.of()), options, Shard.WHOLE, conclusion);
      Diff diff = new Diff(targets.all().get(0), targets.all().get(1), options, session);
      DiffReport outcome =
          session.run(
              diff::run,
              diff::cancel,
              ended ->
                  conclusion.conclude(
                      session.with(ended.report()),
                      run -> JsonReport.of(run, ended.differences()),
                      () -> new DifferenceText(conclusion.console()).print(ended.differences())));
      return session.with(outcome.report()).exitStatus();
    }
  }
}
