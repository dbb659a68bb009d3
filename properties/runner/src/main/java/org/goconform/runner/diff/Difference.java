package org.goconform.runner.diff;

import org.goconform.runner.results.Verdict;
import org.goconform.spec.targets.Transcript;

/**
 * A program on which two targets differ, or on which both are wrong.
 *
 * @param programs how many of the rule's tries were of this kind
 * @param program shrunk where a target is at fault, else the smallest of those tries
 */
public record Difference(String rule, Kind kind, long programs, String program, Side a, Side b) {
  /** Who is at fault. */
  public enum Kind {
    VIOLATION_BY_A,
    VIOLATION_BY_B,
    VIOLATION_BY_BOTH,
    /** One or both miss what is customary, and neither breaks the specification. */
    DEVIATION,
    /** Go allows both outcomes. */
    LEGAL_CHOICE,
    /** It depends on an open choice that the output does not show. */
    UNDECIDED
  }

  /**
   * What one target did.
   *
   * @param verdict {@code SKIPPED} where the judge is undecided
   * @param explanation what is wrong, or empty
   */
  public record Side(String target, Transcript transcript, Verdict verdict, String explanation) {}
}
