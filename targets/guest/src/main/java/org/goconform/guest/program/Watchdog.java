package org.goconform.guest.program;

import java.util.Arrays;
import java.util.function.LongSupplier;
import org.goconform.sh4.Board;
import org.goconform.sh4.cpu.Registers;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the budget, and now and then looks whether the program can still get anywhere. It
 * cannot if it comes back to an instruction with the same registers and memory, and has neither
 * printed nor read a clock meanwhile. A runtime whose goroutines are all blocked may idle so.
 */
final class Watchdog implements LongSupplier {
  private static final long FIRST_STRETCH = 1L << 24;

  private static final int GROWTH = 4;
  private static final long LONGEST_STRETCH = 1L << 30;

  /** How many single instructions it follows at each look. */
  private static final int STEPS = 600;

  private final Board board;
  private final LongSupplier contacts;
  private long left;
  private long stretch = FIRST_STRETCH;
  private int steps = -1;
  private int[] registers = {};
  private int @Nullable [] state;
  private long contactsThen;
  private boolean endless;

  /** A delayed branch is asked for twice, since it needs two instructions. */
  private long seenAt;

  /**
   * Watches a board.
   *
   * @param contacts counts the program's dealings with the host
   */
  Watchdog(Board board, long budget, LongSupplier contacts) {
    this.board = board;
    this.contacts = contacts;
    left = budget;
    board.budget(take(stretch));
    board.onBudgetSpent(this);
  }

  boolean foundEndless() {
    return endless;
  }

  @Override
  public long getAsLong() {
    if (++steps == 0) {
      registers = registers();
      state = null;
      contactsThen = contacts.getAsLong();
    } else if (Arrays.equals(registers, registers()) && board.instructions() > seenAt) {
      int[] now = board.state();
      endless = Arrays.equals(now, state) && contacts.getAsLong() == contactsThen;
      steps = state == null ? steps : STEPS;
      state = now;
    }
    seenAt = board.instructions();
    if (endless) {
      return 0;
    } else if (steps < STEPS) {
      return take(1);
    }
    steps = -1;
    state = null;
    stretch = Math.min(LONGEST_STRETCH, stretch * GROWTH);
    return take(stretch);
  }

  private long take(long wanted) {
    long given = Math.min(left, wanted);
    left -= given;
    return given;
  }

  /** With the program counter in place of the fuel. */
  private int[] registers() {
    int[] all = new int[Registers.COUNT];
    Arrays.setAll(all, i -> i == Registers.FUEL ? board.pc() : board.register(i));
    return all;
  }
}
