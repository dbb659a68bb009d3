package org.goconform.guest.program;

import java.util.function.LongUnaryOperator;
import org.goconform.sh4.Board;
import org.goconform.sh4.Hook;
import org.goconform.sh4.timing.Timing;
import org.jspecify.annotations.Nullable;

/**
 * KallistiOS's clocks and sleeps, on the board's timer. The host serves them, so that they have 64
 * bits and a sleep takes none of the user's time.
 */
final class Clock {
  private static final long NANOSECONDS_PER_TICK = 80;
  private static final long TICKS_PER_SECOND = 12_500_000;
  private static final long CYCLES_PER_TICK = Timing.CYCLES_PER_SECOND / TICKS_PER_SECOND;

  /** An estimate: KallistiOS 2.2 takes some fifty instructions and four reads of the timer unit. */
  private static final long READING_TICKS = 6;

  private final Board board;
  private final @Nullable Timing timing;
  private long uses;
  private long sleptTicks;

  Clock(Board board, @Nullable Timing timing) {
    this.board = board;
    this.timing = timing;
    reading("timer_ns_gettime64", ticks -> ticks * NANOSECONDS_PER_TICK);
    reading("timer_us_gettime64", ticks -> ticks * NANOSECONDS_PER_TICK / 1000);
    reading("timer_ms_gettime64", ticks -> ticks * NANOSECONDS_PER_TICK / 1_000_000);
    reading(
        "__dreamcast_get_ticks",
        ticks -> (ticks % TICKS_PER_SECOND) << Integer.SIZE | ticks / TICKS_PER_SECOND);
    if (!Ending.defines(board.image(), "runtime.nanotime")) {
      reading("runtime.nanotime", ticks -> ticks * NANOSECONDS_PER_TICK);
    }
    hook("thd_sleep", this::sleep);
    hook("timer_spin_sleep", this::sleep);
  }

  /** How often the program has read it or slept. */
  long uses() {
    return uses;
  }

  long sleptCycles() {
    return sleptTicks * CYCLES_PER_TICK;
  }

  private void reading(String function, LongUnaryOperator unit) {
    hook(
        function,
        at -> {
          if (timing == null) {
            at.seedTimer(at.timer() + READING_TICKS);
          } else {
            timing.spend(at.pc(), READING_TICKS * CYCLES_PER_TICK);
          }
          long value = unit.applyAsLong(at.timer());
          at.setRegister(1, (int) (value >> Integer.SIZE));
          return (int) value;
        });
  }

  private int sleep(Board at) {
    long ticks = Integer.toUnsignedLong(at.argument(0)) * TICKS_PER_SECOND / 1000;
    at.seedTimer(at.timer() + ticks);
    sleptTicks += ticks;
    return 0;
  }

  private void hook(String function, Hook hook) {
    board
        .image()
        .find(function)
        .ifPresent(
            symbol ->
                board.hook(
                    symbol.address(),
                    at -> {
                      uses++;
                      return hook.call(at);
                    }));
  }
}
