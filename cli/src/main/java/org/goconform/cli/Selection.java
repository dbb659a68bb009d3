package org.goconform.cli;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.goconform.runner.Options;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which programs are generated. */
final class Selection {
  /** Short enough to type, and exact in a JSON reader that has only doubles. */
  private static final long HUNT_SEEDS = 1_000_000_000;

  @Mixin private RuleOption chosen = new RuleOption();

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

  boolean isGiven() {
    return chosen.isGiven() || seed != null || tries != null;
  }

  Options options() {
    Options options = Options.of(chosen.rules());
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
