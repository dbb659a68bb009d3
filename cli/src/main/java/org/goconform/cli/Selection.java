package org.goconform.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.goconform.runner.Options;
import org.goconform.spec.rules.Catalogue;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which programs are generated. */
final class Selection {
  /** Short enough to type, and exact in a JSON reader that has only doubles. */
  private static final long HUNT_SEEDS = 1_000_000_000;

  @Option(
      names = "--rule",
      paramLabel = "GLOB",
      description = "Only these rules, such as 'slice.*'. May be repeated.")
  private List<String> globs = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes the programs. Default: 1, or a new one for a hunt.")
  private @Nullable Long seed;

  @Option(
      names = "--tries",
      paramLabel = "N",
      description = "Programs for each rule. Default: the target's own, mostly 1000.")
  private @Nullable Integer tries;

  List<String> globs() {
    return globs;
  }

  boolean isGiven() {
    return !globs.isEmpty() || seed != null || tries != null;
  }

  Options options() {
    Options options = Options.of(Catalogue.bundled().select(globs));
    options = seed == null ? options : options.withSeed(seed);
    return tries == null ? options : options.withTries(tries);
  }

  Options hunt(Duration time) {
    Options options = options().withTime(time);
    return seed == null
        ? options.withSeed(ThreadLocalRandom.current().nextLong(HUNT_SEEDS))
        : options;
  }
}
