package org.goconform.reference.judge;

import org.goconform.reference.runtime.Custom;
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
    /** It is wrong only by a custom, on which the specification is silent. */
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

  static Judgement undecided(String cause, Transcript legal) {
    return new Judgement(Kind.UNDECIDED, Fault.NONE, 0, "the outcome depends on " + cause, legal);
  }

  /** This violation as one that only a custom objects to. */
  Judgement byCustom(Custom custom) {
    return new Judgement(
        Kind.DEVIATION, fault, line, explanation + " (by custom, " + custom + ")", legal);
  }
}
