package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.cli.report.OutputFile;
import org.goconform.cli.report.Text;
import org.goconform.cli.terminal.Console;
import org.goconform.runner.Export;
import org.goconform.runner.Options;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.Features;
import org.goconform.toolchains.offline.Board;
import org.goconform.toolchains.offline.ExportFolder;
import org.goconform.toolchains.offline.Manifest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Write the programs as Go files, for a console or board that goconform cannot drive.",
      "Run them there, capture what they print, and give the log to 'goconform judge'."
    },
    sortOptions = false,
    sortSynopsis = false)
final class ExportCommand implements Callable<Integer> {
  static final String FOLDER = "export";

  private final Console console;

  // The judge would raise false alarms with a wrong guess at either of these, so there is none.
  @Option(
      names = "--language",
      paramLabel = "1.N",
      required = true,
      description = "The Go release that its compiler implements.")
  private GoVersion language = GoVersion.LATEST;

  @Option(
      names = "--word-size",
      paramLabel = "32|64",
      required = true,
      description = "The bits of its int.")
  private int bits;

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "The profile that it claims, such as libgodc. Default: none.")
  private @Nullable String profile;

  @Option(
      names = "--recover",
      description = "It can recover from a run-time panic, so that more programs can be exported.")
  private boolean recovers;

  @Option(
      names = "--has",
      paramLabel = "FEATURE",
      split = ",",
      description =
          "What it has beyond a bare board: channels, goroutines, generics, unsafe, or a package such as slices.")
  private List<String> has = new ArrayList<>();

  @Option(
      names = "--lacks",
      paramLabel = "FEATURE",
      split = ",",
      description = "Other features of its release that it does not have, such as complex or goto.")
  private List<String> lacks = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Where the files go. Default: " + FOLDER + ".")
  private Path out = Path.of(FOLDER);

  @Option(
      names = "--per-file",
      paramLabel = "N",
      description = "The most programs in a file. Default: ${DEFAULT-VALUE}.")
  private int perFile = ExportFolder.DEFAULT_PROGRAMS_PER_FILE;

  @Mixin private Selection selection = new Selection();
  @Mixin private ConfigOption config = new ConfigOption();

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (perFile < 1) {
      throw new CannotRun("--per-file must be at least 1");
    }
    WordSize word =
        Stream.of(WordSize.values())
            .filter(size -> size.bits() == bits)
            .findFirst()
            .orElseThrow(() -> new CannotRun("--word-size must be 32 or 64"));
    Board board =
        new Board(
            language,
            word,
            Optional.ofNullable(profile).map(config.read().profiles()::named),
            recovers,
            Features.named(has, Board.OPTIONAL),
            Features.named(lacks, Features.ALL));
    Options options = selection.options();
    Manifest manifest =
        new Manifest(
            options.seed(),
            options.tries().orElse(Board.DEFAULT_TRIES),
            options.rules().stream().map(SpecRule::id).toList(),
            board);
    List<String> wanted = wanted(board, options.rules());
    OutputFile.requireWritable(out.resolve("conform.go"));
    if (!wanted.isEmpty()
        && options.rules().stream().allMatch(rule -> rule.skipReason(board.info()).isPresent())) {
      throw new CannotRun(
          "these rules need " + String.join(", ", wanted) + "; name what the board has with --has");
    }
    ExportFolder.Written written =
        ExportFolder.write(out, manifest, Export.programs(board.info(), options), perFile);

    String folder = Text.line(Text.shellWord(out.toString()));
    console
        .out()
        .printf(
            "Wrote %s in %s to %s.%n",
            Text.count(written.programs(), "program"),
            Text.count(written.files().size(), "file"),
            folder);
    if (written.leftOut() > 0) {
      console
          .out()
          .printf(
              "Left out %s that cannot share a file%s.%n",
              Text.count(written.leftOut(), "program"),
              recovers ? "" : "; with --recover most of them can");
    }
    if (!wanted.isEmpty()) {
      console
          .out()
          .println(
              "Left out the rules that need "
                  + String.join(", ", wanted)
                  + "; name what the board has with --has.");
    }
    console
        .out()
        .println(
            "Run each file, capture all that it prints, and then: goconform judge LOG... --from "
                + folder
                + config.again());
    return 0;
  }

  /** The features that would let more of these rules be exported. */
  private static List<String> wanted(Board board, List<SpecRule> rules) {
    return Board.OPTIONAL.stream()
        .filter(feature -> board.language().has(feature) && !board.has().contains(feature))
        .filter(feature -> rules.stream().anyMatch(rule -> rule.features().contains(feature)))
        .map(Feature::toString)
        .toList();
  }
}
