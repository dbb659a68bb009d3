package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.cli.terminal.Console;
import org.goconform.discovery.Targets;
import org.goconform.runner.Options;
import org.goconform.runner.Setup;
import org.goconform.runner.Shard;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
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

  @Option(
      names = "--baseline",
      paramLabel = "T",
      description =
          "An older build, or another target. Only regressions against it fail, and fixes are shown.")
  private @Nullable String baseline;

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

  @Option(
      names = "--coverage",
      description = "On sh4 and sh4-gccgo, show what was not reached of each runtime function.")
  private boolean coverage;

  @Option(
      names = "--corpus",
      paramLabel = "DIR",
      description = "Also run the Go programs below DIR, and mutations of them.")
  private @Nullable Path corpus;

  @Mixin private Outputs outputs = new Outputs();
  @Mixin private ConfigOption config = new ConfigOption();

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Options chosen = effort.applyTo(selection);
    Optional<Corpus> own =
        Optional.ofNullable(corpus)
            .map(folder -> new Corpus(folder, chosen.withShard(shard), console::complain));
    Options options =
        own.isEmpty() ? chosen : chosen.withRule(Catalogue.bundled().get(Corpus.RULE));
    List<String> baselines = Stream.ofNullable(baseline).map(String::strip).toList();
    if (baseline != null
        && (names.isEmpty() ? OpenTargets.DEFAULTS : names)
            .stream().map(String::strip).anyMatch(baselines::contains)) {
      throw new CannotRun("'" + baseline + "' cannot be its own baseline");
    }
    Targets all = config.targets();
    try (OpenTargets targets = OpenTargets.withCompanions(all, names);
        OpenTargets old = baseline == null ? null : OpenTargets.withCompanions(all, baselines)) {
      Optional<ExpectationFiles> files = ExpectationFiles.existing(expectations, targets);
      Setup known = Setup.of(files.map(ExpectationFiles::read).orElse(Map.of()));
      Setup setup = own.map(known::from).orElse(known);
      outputs.spare(
          Stream.of(
                  config.files(),
                  own.map(Corpus::files).orElse(List.of()),
                  OpenTargets.files(names),
                  OpenTargets.files(baselines),
                  files.map(ExpectationFiles::inputs).orElse(List.of()))
              .flatMap(List::stream)
              .toList());
      Runtimes runtimes = new Runtimes(targets, coverage);
      Conclusion conclusion = new Conclusion(console, outputs, config);
      return new Session(
              targets.all(),
              old == null ? setup : setup.against(targets.against(old)),
              options,
              shard,
              conclusion)
          .check(run -> runtimes.conclude(conclusion, run))
          .exitStatus();
    }
  }
}
