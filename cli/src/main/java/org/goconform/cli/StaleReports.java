package org.goconform.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.JunitReport;
import org.goconform.cli.report.MarkdownReport;
import org.goconform.cli.report.OutputFile;
import org.goconform.cli.report.Run;
import org.goconform.cli.terminal.Console;
import org.goconform.runner.Options;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Report;
import org.goconform.spec.CannotRun;

/**
 * The reports of an earlier run, in the places that a command line names. If the command fails
 * before it writes its own, they must not be taken for its results.
 */
final class StaleReports {
  private static final Set<String> COMMANDS = Set.of("check", "diff", "expect", "judge", "merge");
  private static final int START_BYTES = 400;

  /** A kind of report: how one starts, and how one is made. */
  private record Format(Pattern start, Function<Run, String> writer) {}

  private static final Pattern OPTION = Pattern.compile("--(json|junit|markdown)(?:=(.*))?");

  private record Stale(Format format, long written) {}

  private final Map<Path, Stale> reports = new HashMap<>();

  /** Reads the words itself, since the command line may be one that does not parse. */
  StaleReports(String... arguments) {
    Map<String, String> named = new HashMap<>();
    List<String> others = new ArrayList<>();
    for (int i = 1; i < arguments.length && COMMANDS.contains(arguments[0]); i++) {
      Matcher option = OPTION.matcher(arguments[i]);
      if (!option.matches()) {
        others.add(arguments[i]);
      } else if (option.group(2) != null || i + 1 < arguments.length) {
        named.put(option.group(2) != null ? option.group(2) : arguments[++i], option.group(1));
      }
    }
    named.forEach(
        (name, kind) -> {
          File file = new File(name);
          if (file.isFile()
              && !Outputs.isStandardOutput(file.toPath())
              && others.stream()
                  .map(File::new)
                  .filter(File::isFile)
                  .noneMatch(other -> OutputFile.isSame(file.toPath(), other.toPath()))) {
            reports.put(file.toPath(), new Stale(format(kind), file.lastModified()));
          }
        });
  }

  private static Format format(String kind) {
    return switch (kind) {
      case "json" -> new Format(Pattern.compile("(?s)\\{.*\"complete\": .*"), JsonReport::of);
      case "junit" ->
          new Format(Pattern.compile("(?s).*<testsuites name=\"goconform\".*"), JunitReport::of);
      default -> new Format(Pattern.compile("(?s)## goconform: .*"), MarkdownReport::of);
    };
  }

  /** Replaces each that is still there by the report of a run that has no results. */
  void replace(Console console) {
    Run nothing =
        new Run(
            new Report(Options.DEFAULT_SEED, List.of(), true), List.of(), false, Shard.WHOLE, "");
    reports.forEach(
        (file, stale) -> {
          try (InputStream bytes = Files.newInputStream(file)) {
            String start = new String(bytes.readNBytes(START_BYTES), StandardCharsets.UTF_8);
            if (file.toFile().lastModified() == stale.written()
                && stale.format().start().matcher(start).matches()) {
              OutputFile.write(file, stale.format().writer().apply(nothing));
            }
          } catch (IOException | CannotRun e) {
            console.complain(
                file + " is from an earlier run, and cannot be replaced: " + e.getMessage());
          }
        });
  }
}
