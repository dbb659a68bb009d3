package org.goconform.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.goconform.cli.report.Text;
import org.goconform.cli.terminal.Console;
import org.goconform.discovery.Targets;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.triage.Reduction;
import org.goconform.spec.targets.Target;
import org.goconform.spec.text.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Shrink a Go file that fails on a target, keeping its symptom.",
      "The reproducer goes to standard output, and progress to standard error. Ctrl-C writes the shortest one so far."
    },
    sortOptions = false)
final class ReduceCommand implements Callable<Integer> {
  private final Console console;
  private final long startedAt = System.nanoTime();
  private boolean announced;
  private boolean over;

  @Parameters(paramLabel = "FILE.go", description = "A program that fails. It is never changed.")
  private Path file = Path.of("");

  @Option(names = "--target", required = true, paramLabel = "T", description = "Where it fails.")
  private String name = "";

  @Option(
      names = "--baseline",
      paramLabel = "T",
      description = "Keep only a failure that this target does not have.")
  private @Nullable String baselineName;

  @Option(
      names = "--strict",
      description = "Count a deviation from customary behaviour as a failure.")
  private boolean strict;

  @Mixin private ConfigOption config = new ConfigOption();

  ReduceCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Replay input = Replay.of(file.toString(), TextFile.read(file));
    Targets targets = config.targets();
    try (Target target = targets.open(name);
        Target baseline = baselineName == null ? null : targets.open(baselineName)) {
      Reduction reduction = new Reduction(input, target, Optional.ofNullable(baseline), this::show);
      // The hook stays: after a normal end it does nothing, and during one it waits for the text.
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> write(reduction, false), "goconform-interrupt"));
      try {
        reduction.run(strict);
      } catch (CancellationException stopping) {
        write(reduction, false);
        return Main.COULD_NOT_RUN;
      } catch (RuntimeException | Error e) {
        write(reduction, false);
        throw e;
      }
      write(reduction, true);
      return 1;
    }
  }

  private synchronized void show(Reduction.Step step) {
    if (over) {
      return;
    }
    if (!announced) {
      announced = true;
      console
          .err()
          .println(
              Text.line("Reducing " + file + " on " + name + ": " + step.failure().explanation()));
    }
    long seconds = (System.nanoTime() - startedAt) / 1_000_000_000;
    console
        .err()
        .printf(
            "%6d lines  after %d programs and %d s%n",
            lines(step.program().source()), step.tried(), seconds);
  }

  /** Writes the reproducer once, for whichever thread comes first. */
  private synchronized void write(Reduction reduction, boolean finished) {
    if (over) {
      return;
    }
    over = true;
    reduction
        .reproducer()
        .ifPresent(
            text -> {
              console.out().print(text);
              console.out().flush();
              console
                  .err()
                  .println(
                      finished
                          ? "Reduced to " + lines(text) + " lines."
                          : "Stopped early. The shortest form so far has "
                              + lines(text)
                              + " lines.");
            });
  }

  /** Those that are neither blank nor a comment. */
  private static long lines(String source) {
    return source
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("//"))
        .count();
  }
}
