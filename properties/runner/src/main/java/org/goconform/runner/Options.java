package org.goconform.runner;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.goconform.runner.results.Report;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.SpecRule;

/**
 * What to run. Start from {@link #of} and change what differs.
 *
 * @param tries for each rule; each target has its own default
 * @param time makes the run a hunt, which goes round the rules until the time is up
 * @param threads how many batches run at once
 */
public record Options(
    List<SpecRule> rules, long seed, OptionalInt tries, Optional<Duration> time, int threads) {
  public static final long DEFAULT_SEED = Report.DEFAULT_SEED;

  public Options {
    rules = List.copyOf(rules);
    if (tries.orElse(1) < 1) {
      throw new CannotRun("the number of tries must be at least 1");
    }
    if (time.filter(limit -> limit.isNegative() || limit.isZero()).isPresent()) {
      throw new CannotRun("the time for a hunt must be more than zero");
    }
    if (threads < 1) {
      throw new CannotRun("the number of threads must be at least 1");
    }
  }

  public static Options of(List<SpecRule> rules) {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Options(rules, DEFAULT_SEED, OptionalInt.empty(), Optional.empty(), cores);
  }

  /** With this rule too, if it is not among them. */
  public Options withRule(SpecRule rule) {
    return new Options(
        Stream.concat(rules.stream(), Stream.of(rule)).distinct().toList(),
        seed,
        tries,
        time,
        threads);
  }

  public Options withSeed(long other) {
    return new Options(rules, other, tries, time, threads);
  }

  public Options withTries(int other) {
    return new Options(rules, seed, OptionalInt.of(other), time, threads);
  }

  public Options withTime(Duration other) {
    return new Options(rules, seed, tries, Optional.of(other), threads);
  }

  public Options withThreads(int other) {
    return new Options(rules, seed, tries, time, other);
  }

  /**
   * One shard's part. That of a check is some of the rules. That of a hunt is all of them with a
   * seed of its own, since the few rules that find the most are worth every machine.
   */
  public Options withShard(Shard shard) {
    return time.isPresent()
        ? withSeed(seed + shard.index() - 1)
        : new Options(shard.of(rules), seed, tries, time, threads);
  }
}
