package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.goconform.cli.drawing.Drawing;
import org.goconform.cli.drawing.Drawings;
import org.goconform.cli.history.History;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Text;
import org.goconform.cli.site.Site;
import org.goconform.cli.site.SiteFolder;
import org.goconform.cli.terminal.Console;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.runner.Options;
import org.goconform.runner.Setup;
import org.goconform.runner.Shard;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Write the spec book, with each target's verdicts, as a site that works offline.",
      "Without results files it runs a check first."
    },
    sortOptions = false,
    abbreviateSynopsis = true)
final class ReportCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      arity = "0..*",
      paramLabel = "RESULTS.json",
      description =
          "Files from 'goconform check --json'. Give several runs of one target oldest first, to see what changed.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Where the site goes. Default: site.")
  private Path out = Path.of("site");

  @Option(
      names = "--target",
      paramLabel = "T",
      description = "What to check. May be repeated. Default: reference and sh4.")
  private List<String> names = new ArrayList<>();

  @Mixin private Selection selection = new Selection();
  @Mixin private ConfigOption config = new ConfigOption();

  ReportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (!files.isEmpty() && (!names.isEmpty() || selection.isGiven())) {
      throw new CannotRun("give either results files or options for a check, not both");
    }
    Config settings = config.read();
    Targets targets = Targets.discover(settings);
    SiteFolder folder = SiteFolder.claim(out);
    Catalogue book = Catalogue.bundled();
    History history =
        files.isEmpty() ? History.of(check(targets)) : History.read(files, book, console::complain);
    List<Drawing> drawings = Drawings.make(settings);
    folder.write(new Site(book, history, drawings, config.again()).files());
    console
        .out()
        .println("Wrote the site; open " + Text.line(out.resolve("index.html").toString()));
    return history.current(book).exitStatus() == Main.COULD_NOT_RUN ? Main.COULD_NOT_RUN : 0;
  }

  private Run check(Targets targets) {
    Options options = selection.options();
    try (OpenTargets open = OpenTargets.withCompanions(targets, names)) {
      Conclusion conclusion = new Conclusion(console, new Outputs(), config);
      return new Session(open.all(), Setup.of(Map.of()), options, Shard.WHOLE, conclusion)
          .check(conclusion::conclude);
    }
  }
}
