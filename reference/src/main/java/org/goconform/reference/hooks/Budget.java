package org.goconform.reference.hooks;

import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;

/**
 * Counts the loop iterations and calls of one run, so that an endless one is a verdict and not a
 * wait.
 */
public final class Budget {
  public static final long USUAL = 20_000_000;

  /** So many steps of the library count as one, since a target's own does that work quickly. */
  private static final int LIBRARY_STEPS = 8;

  private final long limit;
  private long librarySteps;
  private long used;

  public Budget(long limit) {
    this.limit = limit;
  }

  public long used() {
    return used;
  }

  /** The steps of the library, whether they have counted or not. */
  public long librarySteps() {
    return librarySteps;
  }

  /** Notes a step of the library, and says whether it is to count. */
  public boolean countsLibraryStep() {
    return ++librarySteps % LIBRARY_STEPS == 0;
  }

  public void step() {
    charge(1);
  }

  /** Counts other work as so many steps. */
  public void charge(long steps) {
    used += steps;
    if (used > limit) {
      throw new Halt(
          Ending.TIMED_OUT, "still running after " + limit + " loop iterations and calls");
    }
  }
}
