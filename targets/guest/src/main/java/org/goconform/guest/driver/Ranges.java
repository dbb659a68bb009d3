package org.goconform.guest.driver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongSupplier;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;

/** The range loops that are under way in the guest. Each calls the host to run its body. */
final class Ranges {
  /** A loop may go on this long after it should have ended, to show what it yields. */
  private static final int SURPLUS_STEPS = 100;

  /** Of the guest's 512 KB of stack. The rest is for the innermost operation. */
  private static final int STACK_BYTES = 448 << 10;

  /** An iterator and saved registers. */
  private static final int FRAME_BYTES = 128;

  private final Deque<Loop> open = new ArrayDeque<>();
  private int stack;

  /** The body of a loop, which tells whether to go on. */
  interface Body {
    boolean run(int a, int b);
  }

  private static final class Loop {
    private final String over;
    private final LongSupplier most;
    private final Body body;
    private long steps;

    Loop(String over, LongSupplier most, Body body) {
      this.over = over;
      this.most = most;
      this.body = body;
    }
  }

  /**
   * Runs a loop of the driver's.
   *
   * @param most the steps that a right runtime could have taken by now
   * @param copiedBytes what the compiled loop keeps of an entry on the stack
   */
  void run(String over, LongSupplier most, int copiedBytes, Runnable loop, Body body) {
    int frame = FRAME_BYTES + copiedBytes;
    if (stack + frame > STACK_BYTES) {
      throw new Halt(
          Ending.NOT_RUN,
          "the guest's stack has no room for over " + open.size() + " nested ranges");
    }
    stack += frame;
    open.push(new Loop(over, most, body));
    try {
      loop.run();
    } finally {
      open.pop();
      stack -= frame;
    }
  }

  /** Runs the body of the innermost loop, and tells whether to go on. */
  boolean step(int a, int b) {
    Loop loop = open.peek();
    if (loop == null) {
      throw new Halt(Ending.CRASHED, "the guest jumped into a range that it had not begun");
    }
    if (++loop.steps > loop.most.getAsLong() + SURPLUS_STEPS) {
      throw new Halt(Ending.TIMED_OUT, "a range over a " + loop.over + " does not end");
    }
    return loop.body.run(a, b);
  }
}
