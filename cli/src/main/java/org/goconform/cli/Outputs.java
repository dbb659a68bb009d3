package org.goconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.JunitReport;
import org.goconform.cli.report.MarkdownReport;
import org.goconform.cli.report.OutputFile;
import org.goconform.cli.report.Reproducers;
import org.goconform.cli.report.Run;
import org.goconform.cli.terminal.Console;
import org.goconform.spec.CannotRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where results go, and the writing of them. */
final class Outputs {
  /** Standard output may be a file that the shell has opened, which must not be replaced. */
  private static final Set<Path> STANDARD_OUTPUT = Set.of(Path.of("-"), Path.of("/dev/stdout"));

  @Option(
      names = "--strict",
      description = "Count a deviation from customary behaviour as a violation.")
  private boolean strict;

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Write the results as JSON; '-' is standard output.")
  private @Nullable Path json;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write them as JUnit XML.")
  private @Nullable Path junit;

  @Option(names = "--markdown", paramLabel = "FILE", description = "Write a summary in Markdown.")
  private @Nullable Path markdown;

  @Option(
      names = "--failures",
      paramLabel = "FOLDER",
      description = "Where reproducers are saved. Default: failures.")
  private @Nullable Path failures;

  static boolean isStandardOutput(Path file) {
    return STANDARD_OUTPUT.contains(file);
  }

  boolean strict() {
    return strict;
  }

  Reproducers reproducers() {
    return new Reproducers(failures == null ? Path.of("failures") : failures);
  }

  /** The console for text that people read, which gives way to a report on standard output. */
  Console forText(Console console) {
    return files().anyMatch(Outputs::isStandardOutput) ? console.onStandardError() : console;
  }

  /** Refuses a report that would take the place of one of the command's inputs. */
  void spare(Collection<Path> inputs) {
    for (Path file : files().filter(each -> !isStandardOutput(each)).toList()) {
      if (inputs.stream().anyMatch(input -> OutputFile.isSame(file, input))
          && !OutputFile.isStream(file)) {
        throw new CannotRun(file + ": the report would overwrite an input; give it another name");
      }
    }
  }

  /** Refuses, before any work is done, a path that could not be written after it. */
  void requireWritable() {
    Set<Path> seen = new HashSet<>();
    for (Path file : files().toList()) {
      if (!isStandardOutput(file)) {
        OutputFile.requireWritable(file);
      }
      if (seen.stream().anyMatch(other -> OutputFile.isSame(file, other))
          && !OutputFile.isStream(file)) {
        throw new CannotRun(file + ": two reports cannot go to one file");
      }
      seen.add(file);
    }
    if (failures != null) {
      OutputFile.requireWritable(failures.resolve("RULE.go"));
    }
  }

  /** Writes what there is so far to the files, so that even a killed run leaves its results. */
  void checkpoint(Run run) {
    reports(JsonReport::of)
        .forEach(
            (file, format) -> {
              if (!isStandardOutput(file) && !OutputFile.isStream(file)) {
                OutputFile.write(file, format.apply(run));
              }
            });
  }

  /** Writes every report that can be written, and then refuses for those that cannot. */
  void write(Console console, Run run, Function<Run, String> asJson) {
    List<String> refusals = new ArrayList<>();
    reports(asJson)
        .forEach(
            (file, format) -> {
              try {
                write(console, file, format.apply(run));
              } catch (CannotRun e) {
                refusals.add(e.getMessage());
              }
            });
    if (!refusals.isEmpty()) {
      throw new CannotRun(String.join("; ", refusals));
    }
  }

  static void write(Console console, Path file, String text) {
    if (isStandardOutput(file)) {
      console.out().print(text);
    } else {
      OutputFile.write(file, text);
    }
  }

  private Stream<Path> files() {
    return Stream.of(json, junit, markdown).filter(Objects::nonNull);
  }

  private Map<Path, Function<Run, String>> reports(Function<Run, String> asJson) {
    Map<Path, Function<Run, String>> reports = new LinkedHashMap<>();
    if (json != null) {
      reports.put(json, asJson);
    }
    if (junit != null) {
      reports.put(junit, JunitReport::of);
    }
    if (markdown != null) {
      reports.put(markdown, MarkdownReport::of);
    }
    return reports;
  }
}
