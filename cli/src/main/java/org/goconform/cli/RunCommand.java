package org.goconform.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.goconform.cli.report.OutputFile;
import org.goconform.cli.report.Text;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.VerdictText;
import org.goconform.guest.inspect.Guest;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.text.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Run a Go file or a saved reproducer on a target, and judge what it does.",
      "What the program prints goes to standard output, and the verdict to standard error."
    },
    sortOptions = false)
final class RunCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "FILE.go", description = "A whole package main.")
  private Path file = Path.of("");

  @Option(
      names = "--target",
      paramLabel = "T",
      description = "Where to run it. Default: reference.")
  private @Nullable String name;

  @Option(
      names = "--strict",
      description = "Count a deviation from customary behaviour as a violation.")
  private boolean strict;

  @Option(
      names = "--trace",
      description =
          "On an emulated machine, show each call into the runtime and the code around a fault.")
  private boolean trace;

  @Option(
      names = "--save-elf",
      paramLabel = "FILE",
      description =
          "On sh4 and sh4-gccgo, keep the linked file that ran, for objdump or a debugger.")
  private @Nullable Path elf;

  @Mixin private ConfigOption config = new ConfigOption();

  RunCommand(Console console) {
    this.console = console;
  }

  /**
   * The command for {@code run FILE.go [--target T]}, and null for any other line. The parser of
   * options is too old for a class-data archive, and takes a third of a small run's time.
   */
  static @Nullable RunCommand plain(Console console, String... words) {
    boolean targeted = words.length == 4 && words[2].equals("--target") && isValue(words[3]);
    if ((words.length != 2 && !targeted) || !words[0].equals("run") || !isValue(words[1])) {
      return null;
    }
    RunCommand command = new RunCommand(console);
    try {
      command.file = Path.of(words[1]);
    } catch (InvalidPathException forTheParserToExplain) {
      return null;
    }
    command.name = targeted ? words[3] : null;
    return command;
  }

  static boolean isValue(String word) {
    return !word.isEmpty() && !word.startsWith("-");
  }

  @Override
  public Integer call() {
    Replay replay = Replay.of(file.toString(), TextFile.read(file));
    try (Target target = config.targets().open(name == null ? "reference" : name)) {
      if (elf != null) {
        save(elf, target, replay.specimen().program());
      }
      Replay.Run run = replay.on(trace ? traced(guest("--trace", target)) : target);
      console.out().writeBytes(run.output().getBytes(StandardCharsets.ISO_8859_1));
      console.out().flush();
      new VerdictText(console.onStandardError()).print(file, target.info(), run, trace);
      if (name == null) {
        replay.target().filter(saved -> !saved.equals("reference")).ifPresent(this::pointAt);
      }
      if (run.verdict() == Verdict.SKIPPED) {
        return Main.COULD_NOT_RUN;
      }
      return run.verdict().isViolation(strict) ? 1 : 0;
    }
  }

  /** A target's name can be a program's path, so one from a file is suggested and never run. */
  private void pointAt(String saved) {
    console
        .err()
        .println(
            "This failure was found elsewhere; replay it with --target "
                + Text.line(Text.shellWord(saved)));
  }

  private static Guest guest(String option, Target target) {
    if (target instanceof Guest guest) {
      return guest;
    }
    throw new CannotRun(
        option
            + " needs a target that calls a runtime on an emulated machine, such as sh4, and "
            + target.info().name()
            + " does not");
  }

  private void save(Path to, Target target, Program program) {
    Guest guest = guest("--save-elf", target);
    List<Path> inputs = new ArrayList<>(OpenTargets.files(List.of(target.info().name())));
    inputs.add(file);
    inputs.addAll(config.files());
    if (inputs.stream().anyMatch(input -> OutputFile.isSame(to, input))) {
      throw new CannotRun(to + ": the ELF file would overwrite an input; give it another name");
    }
    OutputFile.write(to, guest.elf(program));
  }

  private Target traced(Guest guest) {
    return new Target() {
      @Override
      public TargetInfo info() {
        return guest.info();
      }

      @Override
      public List<Transcript> run(List<Program> programs, long seed) {
        Consumer<String> show = line -> console.err().println(Text.visible(line));
        return programs.stream().map(program -> guest.trace(program, seed, show)).toList();
      }

      @Override
      public Optional<Target> control() {
        return guest.control();
      }
    };
  }
}
