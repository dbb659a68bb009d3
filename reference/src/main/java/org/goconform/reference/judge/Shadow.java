package org.goconform.reference.judge;

import java.util.Arrays;
import java.util.function.Predicate;
import org.goconform.reference.hooks.Clock;
import org.goconform.reference.hooks.Strand;
import org.goconform.reference.runtime.Watcher;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Who has last written each byte of a variable, an array or a map, and who has read it since. An
 * access that does not happen after those is a data race, after which Go promises little.
 */
final class Shadow implements Watcher {
  private static final int MOST_BYTES = 1 << 24;
  private static final Strand.Epoch[] NO_WRITES = {};
  private static final Reads[] NO_READS = {};

  private final Schedule schedule;
  private Strand.@Nullable Epoch[] writes = NO_WRITES;
  private @Nullable Reads[] reads = NO_READS;

  /** The last read of each goroutine. */
  private record Reads(Strand.Epoch epoch, @Nullable Reads others) {}

  Shadow(Schedule schedule) {
    this.schedule = schedule;
  }

  @Override
  public void access(long from, long to, boolean write) {
    if (!schedule.isConcurrent() || from >= to) {
      return;
    }
    if (to > MOST_BYTES) {
      schedule.leaveOpen(
          "whether goroutines race on an array of more than " + (MOST_BYTES >> 20) + " MB");
      return;
    }
    if (to > writes.length) {
      int length = (int) Math.max(to, 2L * writes.length);
      writes = Arrays.copyOf(writes, length);
      reads = Arrays.copyOf(reads, length);
    }
    Strand.Epoch now = schedule.running().epoch();
    Clock clock = schedule.running().clock();
    RollCall.Part part = schedule.part();
    Reads alone = new Reads(now, null);
    for (int at = (int) from; at < to; at++) {
      Strand.Epoch written = writes[at];
      Reads concurrent =
          write ? kept(reads[at], epoch -> !epoch.precedes(clock)) : without(reads[at], now);
      if ((written != null && !written.precedes(clock)) || (write && concurrent != null)) {
        schedule.leaveOpen("a data race");
      }
      part.accesses(other(written, now));
      for (Reads read = write ? reads[at] : null; read != null; read = read.others()) {
        part.accesses(other(read.epoch(), now));
      }
      writes[at] = write ? now : written;
      reads[at] = write ? null : concurrent == null ? alone : new Reads(now, concurrent);
    }
  }

  private static Strand.@Nullable Epoch other(Strand.@Nullable Epoch earlier, Strand.Epoch now) {
    return earlier == null || earlier.goroutine() == now.goroutine() ? null : earlier;
  }

  private static @Nullable Reads without(@Nullable Reads all, Strand.Epoch now) {
    return all != null && all.epoch().goroutine() == now.goroutine()
        ? all.others()
        : kept(all, epoch -> epoch.goroutine() != now.goroutine());
  }

  private static @Nullable Reads kept(@Nullable Reads all, Predicate<Strand.Epoch> test) {
    Reads kept = null;
    for (Reads read = all; read != null; read = read.others()) {
      kept = test.test(read.epoch()) ? new Reads(read.epoch(), kept) : kept;
    }
    return kept;
  }

  /** A variable without parts, whose accesses this follows. */
  Place of(Place variable) {
    return new Place() {
      @Override
      public Value load() {
        access(0, 1, false);
        return variable.load();
      }

      @Override
      public void store(Value value) {
        access(0, 1, true);
        variable.store(value);
      }

      @Override
      public Place field(int position) {
        return variable.field(position);
      }

      @Override
      public Place element(long index) {
        return variable.element(index);
      }

      @Override
      public Value address() {
        return variable.address();
      }
    };
  }
}
