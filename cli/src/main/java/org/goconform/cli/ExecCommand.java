package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.goconform.cli.report.OutputFile;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.ProfileText;
import org.goconform.guest.images.Addr2line;
import org.goconform.guest.program.Builder;
import org.goconform.guest.program.Ending;
import org.goconform.guest.program.WholeProgram;
import org.goconform.sh4.Image;
import org.goconform.spec.CannotRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Run a whole program on the emulated Dreamcast, with no subset and no judge.",
      "What it prints goes to standard output, and the exit status is its own."
    },
    sortOptions = false)
final class ExecCommand implements Callable<Integer> {
  private static final String KIND = "sh4-gccgo";
  private static final long BUDGET = 500_000_000_000L;
  private static final long TIMED_BUDGET = 20_000_000_000L;

  private final Console console;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "The Go files of a package main, with any .c, .S, .o and .a files; or one ELF file.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--target",
      paramLabel = "T",
      description =
          "sh4-gccgo, sh4-gccgo:ARCHIVE, or a configured name for one. Default: sh4-gccgo.")
  private @Nullable String name;

  @Option(
      names = "--flag",
      paramLabel = "FLAG",
      description = "An option for the compiler, such as --flag=-O2. Repeat it for more.")
  private List<String> flags = new ArrayList<>();

  @Option(
      names = "--timed",
      description =
          "Give the program a console's clock, and show cycles and cache misses by function.")
  private boolean timed;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "Time the run, and write the figures of every function there.")
  private @Nullable Path profile;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "Stop after N instructions. Default: 500 billion, or 20 billion if timed.")
  private @Nullable Long budget;

  @Option(names = "--save-elf", paramLabel = "FILE", description = "Keep the linked program.")
  private @Nullable Path saved;

  @Mixin private ConfigOption config = new ConfigOption();

  ExecCommand(Console console) {
    this.console = console;
  }

  /**
   * The command for files with at most a target and {@code --timed}. See {@link RunCommand#plain}.
   */
  static @Nullable ExecCommand plain(Console console, String... words) {
    if (words.length == 0 || !words[0].equals("exec")) {
      return null;
    }
    var command = new ExecCommand(console);
    for (int i = 1; i < words.length; i++) {
      if (words[i].equals("--timed") && !command.timed) {
        command.timed = true;
      } else if (words[i].equals("--target")
          && command.name == null
          && i + 1 < words.length
          && RunCommand.isValue(words[i + 1])) {
        command.name = words[++i];
      } else if (RunCommand.isValue(words[i])
          && words[i].chars().allMatch(c -> c >= ' ' && c <= '~')) {
        command.files.add(Path.of(words[i]));
      } else {
        return null;
      }
    }
    return command.files.isEmpty() ? null : command;
  }

  @Override
  public Integer call() {
    if (budget != null && budget < 1) {
      throw new CannotRun("--budget must be at least 1");
    }
    Stream.concat(Stream.ofNullable(profile), Stream.ofNullable(saved))
        .forEach(this::requireOutput);
    byte[] elf = elf();
    boolean isTimed = timed || profile != null;
    var program = new WholeProgram(load(elf), isTimed, console.out(), console::complain);
    if (saved != null) {
      OutputFile.write(saved, elf);
    }
    Ending ending = program.run(budget != null ? budget : isTimed ? TIMED_BUDGET : BUDGET);
    if (!ending.report().isEmpty()) {
      console.complain(ending.report());
    }
    program
        .profile()
        .ifPresent(
            found -> {
              ProfileText.print(found, console.err());
              if (profile != null) {
                OutputFile.write(profile, ProfileText.tabSeparated(found));
              }
            });
    return ending.status();
  }

  private void requireOutput(Path file) {
    List<Path> archive = OpenTargets.files(Stream.ofNullable(name).toList());
    if (Stream.of(files, archive, config.files())
        .flatMap(List::stream)
        .anyMatch(input -> OutputFile.isSame(file, input))) {
      throw new CannotRun(file + " is an input of this command, and would be overwritten");
    }
    OutputFile.requireWritable(file);
  }

  private byte[] elf() {
    Optional<Path> linked = files.stream().filter(file -> !Builder.isPart(file)).findFirst();
    if (linked.isEmpty()) {
      return new Builder(config.targets().request(name == null ? KIND : name, KIND), flags)
          .build(files);
    }
    byte[] elf = Builder.read(linked.get());
    if (files.size() > 1) {
      throw new CannotRun(
          linked.get() + " is no .go, .c, .S, .o or .a file, and an ELF file must come alone");
    }
    if (!flags.isEmpty()) {
      throw new CannotRun("--flag is for the compiler, and " + linked.get() + " is linked already");
    }
    if (name != null && config.targets().request(name, KIND).argument().isPresent()) {
      console.complain(
          "warning: "
              + linked.get()
              + " is linked already, so the archive of --target is not used");
    }
    return elf;
  }

  private Image load(byte[] elf) {
    try {
      return new Addr2line(Optional.empty()).load(elf);
    } catch (IllegalArgumentException e) {
      throw new CannotRun(files.get(0) + ": " + e.getMessage(), e);
    }
  }
}
