package org.goconform.toolchains.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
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

/**
 * A running command. Its pipes are polled, because {@code println} writes every operand by itself,
 * and a blocked reader would wake for each.
 */
final class Child implements Reaper.Resource {
  static final int OUTPUT_BYTES = Transcript.MOST_OUTPUT;
  static final long MEMORY_BYTES = 3L << 30;

  private static final long LONGEST_PAUSE_MILLIS = 64;
  private static final Duration SHORTEST_METERING = Duration.ofMillis(250);
  private static final int BUSY_PIPE_BYTES = 8 << 10;

  /** The statuses of a death by SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

  private final Process process;
  private final Family family;
  private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
  private final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
  private long pauseMillis = 4;

  private Child(Process process) {
    this.process = process;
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
            return new Child(builder.start());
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
      drain();
      if (SIGNALLED.contains(status)) {
        Reaper.awaitPossibleStop();
      }
      Reaper.cancelIfStopping();
      return new Exit(
          status,
          stdout.toString(StandardCharsets.ISO_8859_1),
          stderr.toString(StandardCharsets.ISO_8859_1),
          exceeded);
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
    int heard = 0;
    long metered = System.nanoTime();
    while (!poll()) {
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

  /** Empties the pipes and waits for the end, the longer the less they held. */
  private boolean poll() throws IOException, InterruptedException {
    pauseMillis = drain() >= BUSY_PIPE_BYTES ? 1 : Math.min(LONGEST_PAUSE_MILLIS, 2 * pauseMillis);
    return process.waitFor(pauseMillis, TimeUnit.MILLISECONDS);
  }

  /** A process that computes pays for its share of the CPU, so a loaded machine fakes no hang. */
  private static Duration charge(Duration waited, Duration computed) {
    return computed.isZero() || computed.compareTo(waited) > 0 ? waited : computed;
  }

  private int printed() {
    return stdout.size() + stderr.size();
  }

  private int drain() throws IOException {
    return drain(process.getInputStream(), stdout) + drain(process.getErrorStream(), stderr);
  }

  private static int drain(InputStream pipe, ByteArrayOutputStream into) throws IOException {
    int waiting = pipe.available();
    into.writeBytes(pipe.readNBytes(waiting));
    return waiting;
  }

  @Override
  public void close() {
    family.kill();
    process.destroyForcibly();
    Reaper.forget(this);
  }
}
