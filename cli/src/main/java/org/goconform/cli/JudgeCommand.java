package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.goconform.cli.report.Run;
import org.goconform.cli.terminal.Console;
import org.goconform.runner.Options;
import org.goconform.runner.Setup;
import org.goconform.runner.Shard;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Edition;
import org.goconform.toolchains.offline.CapturedLog;
import org.goconform.toolchains.offline.Exported;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Judge what exported files printed. A log that is cut off never passes.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class JudgeCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(arity = "1..*", paramLabel = "LOG", description = "What was captured, in any order.")
  private List<Path> logs = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "FOLDER",
      description = "What 'goconform export' wrote. Default: " + ExportCommand.FOLDER + ".")
  private Path folder = Path.of(ExportCommand.FOLDER);

  @Mixin private Outputs outputs = new Outputs();
  @Mixin private ConfigOption config = new ConfigOption();

  JudgeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Exported export = Exported.read(folder, config.read().profiles());
    outputs.spare(
        Stream.of(logs, export.paths(folder), config.files()).flatMap(List::stream).toList());
    CapturedLog log = CapturedLog.read(export, logs);
    ExportedTrials trials = new ExportedTrials(export);
    Options options =
        Options.of(export.manifest().rules().stream().map(Catalogue.bundled()::get).toList())
            .withSeed(export.manifest().seed())
            .withTries(trials.most());
    if (export.edition() != Edition.CURRENT) {
      console.complain(
          folder
              + " was exported by another goconform. Its programs are judged as they are; 'goconform export' writes this one's");
    }
    Conclusion conclusion =
        new Conclusion(
            console, outputs, (file, target) -> "build " + file + " for the board, and run it");
    UnaryOperator<Run> withGaps = run -> log.gaps().isEmpty() ? run : run.incomplete();
    Run run =
        new Session(List.of(log), Setup.of(Map.of()).from(trials), options, Shard.WHOLE, conclusion)
            .check(ended -> conclusion.conclude(withGaps.apply(ended)));
    log.gaps().forEach(console::complain);
    return withGaps.apply(run).exitStatus();
  }
}
