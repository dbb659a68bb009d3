package org.goconform.toolchains.process;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Transcript;

/** A running command, whose time, memory and output are metered. */
final class Child implements Reaper.Resource {
  static final int OUTPUT_BYTES = Transcript.MOST_OUTPUT;
  static final long MEMORY_BYTES = 3L << 30;

  private static final long PAUSE_MILLIS = 16;
  private static final Duration SHORTEST_METERING = Duration.ofMillis(250);

  /** The statuses of a death by SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

  private final Process process;
  private final Family family;
  private final Capture stdout;
  private final Capture stderr;

  private Child(ProcessBuilder builder, boolean merges) throws IOException {
    stdout = new Capture();
    stderr = new Capture();

    try {
      process =
          builder
              .redirectOutput((merges ? stderr : stdout).redirect())
              .redirectError(stderr.redirect())
              .start();
    } catch (IOException e) {
      stdout.close();
      stderr.close();
      throw e;
    }
    this.family = new Family(process.toHandle());
  }

  static Child start(Command command) {
    ProcessBuilder builder = new ProcessBuilder(command.words());
    builder.directory(command.folder().toAbsolutePath().toFile());
    Map<String, String> environment = builder.environment();
    command
        .environment()
        .forEach(
            (name, value) -> environment.compute(name, (n, v) -> value.isEmpty() ? null : value));
    return Reaper.watch(
        () -> {
          try {
            return new Child(builder, command.merges());
          } catch (IOException e) {
            throw new CannotRun(String.valueOf(e.getMessage()), e);
          }
        });
  }

  Exit await(Duration limit) {
    try {
      process.getOutputStream().close();
      Optional<Exit.Limit> exceeded = watch(limit);
      family.kill();
      int status = process.waitFor();
      if (SIGNALLED.contains(status)) {
        Reaper.awaitPossibleStop();
      }
      Reaper.cancelIfStopping();
      return new Exit(
          status,
          stdout.text(OUTPUT_BYTES),
          stderr.text(OUTPUT_BYTES),
          printed() > OUTPUT_BYTES ? Optional.of(Exit.Limit.OUTPUT) : exceeded);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } catch (IOException e) {
      Reaper.cancelIfStopping();
      throw new CannotRun("cannot read a child process: " + e.getMessage(), e);
    }
  }

  private Optional<Exit.Limit> watch(Duration limit) throws IOException, InterruptedException {
    // To find a process's descendants takes a scan of all processes, so a long build gets few.
    Duration meterEvery = Collections.max(List.of(SHORTEST_METERING, limit.dividedBy(100)));
    Duration charged = Duration.ZERO;
    Duration lastHeard = Duration.ZERO;
    long heard = 0;
    long metered = System.nanoTime();
    while (!process.waitFor(PAUSE_MILLIS, TimeUnit.MILLISECONDS)) {
      if (printed() > OUTPUT_BYTES) {
        return Optional.of(Exit.Limit.OUTPUT);
      }
      Duration waited = Duration.ofNanos(System.nanoTime() - metered);
      if (waited.compareTo(meterEvery) >= 0) {
        metered += waited.toNanos();
        charged = charged.plus(charge(waited, family.newCpuTime()));
        if (printed() > heard) {
          heard = printed();
          lastHeard = charged;
        }
        if (charged.compareTo(limit) > 0) {
          boolean silent = lastHeard.compareTo(limit.dividedBy(4)) <= 0;
          return Optional.of(silent ? Exit.Limit.SILENCE : Exit.Limit.TIME);
        }
        if (family.largestBytes() > MEMORY_BYTES) {
          return Optional.of(Exit.Limit.MEMORY);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * A process that computes pays for its CPU time, where the JDK can read it, so that a loaded
   * machine causes no false timeout.
   */
  private static Duration charge(Duration waited, Duration computed) {
    return computed.isZero() || computed.compareTo(waited) > 0 ? waited : computed;
  }

  private long printed() throws IOException {
    return stdout.size() + stderr.size();
  }

  @Override
  public void close() {
    family.kill();
    process.destroyForcibly();
    stdout.close();
    stderr.close();
    Reaper.forget(this);
  }
}
