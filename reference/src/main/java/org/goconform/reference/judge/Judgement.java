package org.goconform.reference.judge;

import org.goconform.spec.targets.Transcript;

/**
 * What the judge makes of a transcript.
 *
 * @param line the source line at which the transcript stops being legal, or 0
 * @param explanation one line, such as {@code printed "3 2 3", want "3 2 1"}
 * @param legal a whole legal run that follows the target's choices for as long as it can
 */
public record Judgement(Kind kind, Fault fault, int line, String explanation, Transcript legal) {
  /** The verdict. */
  public enum Kind {
    CONFORMS,
    /** No legal run prints this. */
    VIOLATION,
    /** It differs after relying on something customary, on which the specification is silent. */
    DEVIATION,
    /** It depends on an open choice that the output does not show, or on a limit. */
    UNDECIDED
  }

  /** The way in which a transcript is wrong. A reproducer keeps it while it shrinks. */
  public enum Fault {
    NONE,
    WRONG_OUTPUT,
    MISSING_PANIC,
    SPURIOUS_PANIC,
    CRASH,
    TIMEOUT,
    OUT_OF_MEMORY,
    REJECTED,
    BUCKETS
  }
}
