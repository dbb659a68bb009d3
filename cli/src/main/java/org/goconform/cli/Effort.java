package org.goconform.cli;

import java.time.Duration;
import org.goconform.runner.Options;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how long and how hard to search. */
final class Effort {
  @Option(
      names = "--time",
      paramLabel = "TIME",
      description = "Hunt for this long, such as 10m, and keep what is found.")
  private @Nullable Duration time;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Batches to run at once. Default: one for each core.")
  private @Nullable Integer threads;

  Options applyTo(Selection selection) {
    Options options = time == null ? selection.options() : selection.hunt(time);
    return threads == null ? options : options.withThreads(threads);
  }
}
