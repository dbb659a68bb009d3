package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.cli.report.OutputFile;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Text;
import org.goconform.cli.terminal.Console;
import org.goconform.runner.Options;
import org.goconform.runner.Setup;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Result;
import org.goconform.spec.CannotRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Record a target's failures as known, so that only new ones fail a check.",
      "It adds what it finds, drops what has been mended, and keeps your reasons and comments."
    },
    sortOptions = false,
    abbreviateSynopsis = true)
final class ExpectCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--target",
      paramLabel = "T",
      required = true,
      description = "Whose failures to record. May be repeated.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--expectations",
      paramLabel = "PATH",
      description = "A folder, or one target's file. Default: expectations.")
  private Path place = Path.of("expectations");

  @Mixin private Selection selection = new Selection();
  @Mixin private Effort effort = new Effort();
  @Mixin private Outputs outputs = new Outputs();
  @Mixin private ConfigOption config = new ConfigOption();

  ExpectCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Options options = effort.applyTo(selection);
    try (OpenTargets targets = OpenTargets.withCompanions(config.targets(), names)) {
      ExpectationFiles files = new ExpectationFiles(place, targets);
      Setup setup = Setup.of(files.read()).recording();
      outputs.spare(
          Stream.of(config.files(), OpenTargets.files(names), files.inputs())
              .flatMap(List::stream)
              .toList());
      files.files().values().forEach(OutputFile::requireWritable);
      Conclusion conclusion = new Conclusion(console, outputs, config);
      Run run =
          new Session(targets.all(), setup, options, Shard.WHOLE, conclusion)
              .check(conclusion::conclude);
      if (run.report().interrupted() || run.exitStatus() == Main.COULD_NOT_RUN) {
        throw new CannotRun("the expectations are left as they were");
      }
      conclusion.console().out().println();
      for (Run.Subject target : run.targets()) {
        Path file = Objects.requireNonNull(files.files().get(target.name()));
        update(conclusion.console(), file, run.resultsOn(target));
      }
      conclusion
          .console()
          .out()
          .println(
              "Give each entry your reason, and check with: --expectations "
                  + Text.line(Text.shellWord(place.toString())));
      return 0;
    }
  }

  private void update(Console text, Path file, List<Result> results) {
    List<Integer> entries =
        ExpectationFiles.update(file, now -> now.updated(results, outputs.strict()));
    text.out()
        .printf(
            "Wrote %s with %s (it had %s).%n",
            Text.line(file.toString()),
            Text.count(entries.get(1), "entry"),
            Text.number(entries.get(0)));
  }
}
