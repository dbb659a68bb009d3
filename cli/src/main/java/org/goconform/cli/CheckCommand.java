package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.Run;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.CoverageText;
import org.goconform.discovery.Targets;
import org.goconform.guest.GuestTarget;
import org.goconform.runner.Options;
import org.goconform.runner.Setup;
import org.goconform.runner.Shard;
import org.goconform.sh4.Coverage;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Target;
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
      description =
          "On sh4, show how many instructions of each runtime function were reached. Slower.")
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
            .map(folder -> new Corpus(folder, chosen.seed(), console::complain));
    Options options =
        own.isEmpty() ? chosen : chosen.withRule(Catalogue.bundled().get(Corpus.RULE));
    List<String> baselines = Stream.ofNullable(baseline).map(String::strip).toList();
    if (baseline != null
        && (names.isEmpty() ? OpenTargets.DEFAULTS : names)
            .stream().map(String::strip).anyMatch(baselines::contains)) {
      throw new CannotRun("'" + baseline + "' cannot be its own baseline");
    }
    Targets all = config.targets();
    try (OpenTargets targets = OpenTargets.of(all, names);
        Target old = baseline == null ? null : all.open(baseline)) {
      Optional<ExpectationFiles> files = ExpectationFiles.existing(expectations, targets.all());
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
      List<GuestTarget> covered = coverage ? cover(targets.all()) : List.of();
      Conclusion conclusion = new Conclusion(console, outputs, config);
      return new Session(
              targets.all(), old == null ? setup : setup.against(old), options, shard, conclusion)
          .check(run -> conclude(conclusion, run, covered))
          .exitStatus();
    }
  }

  private static List<GuestTarget> cover(List<Target> targets) {
    List<GuestTarget> guests =
        targets.stream()
            .filter(GuestTarget.class::isInstance)
            .map(GuestTarget.class::cast)
            .toList();
    if (guests.isEmpty()) {
      throw new CannotRun("--coverage needs the target sh4 or sh4:ARCHIVE");
    }
    guests.forEach(GuestTarget::cover);
    return guests;
  }

  private static void conclude(Conclusion conclusion, Run run, List<GuestTarget> covered) {
    Map<String, List<Coverage.Reach>> reached = new LinkedHashMap<>();
    covered.forEach(guest -> reached.put(guest.info().name(), guest.coverage()));
    conclusion.conclude(
        run,
        same -> JsonReport.of(same, reached),
        () -> reached.forEach(new CoverageText(conclusion.console())::print));
  }
}
