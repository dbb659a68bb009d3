package org.goconform.spec.targets;

/** How a run ended. */
public enum Ending {
  /** {@code main} returned, or the program exited with status 0. */
  RETURNED,
  /** The program called {@code os.Exit} with another {@link Transcript#status}. */
  EXITED,
  /** Every goroutine was blocked for good, and the implementation said so. */
  DEADLOCKED,
  /** A panic was not recovered. */
  PANICKED,
  /** A fatal error, a CPU fault, a missing entry point, or the death of the process. */
  CRASHED,
  /** The budget of time, instructions or output ran out. */
  TIMED_OUT,
  OUT_OF_MEMORY,
  /** The implementation refused to build the program. */
  REJECTED,
  /**
   * The program is beyond a limit of ours, or a stated one of the target's, and so says nothing.
   */
  NOT_RUN;

  /** Whether Go lets a program end so, by its own doing. */
  public boolean isOrderly() {
    return this == RETURNED || this == EXITED || this == DEADLOCKED || this == PANICKED;
  }
}
