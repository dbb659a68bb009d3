package org.goconform.properties.kit;

/** One try of a rule, for any target. */
public record Trial(String source, Law law, Arbiter arbiter) {
  /** Whose word is needed for a pass. A violation that the judge finds always stands. */
  public enum Arbiter {
    /** The judge's and the law's. */
    BOTH,
    /** The law's, and the judge's if it can decide. */
    LAW_IF_UNDECIDED,
    /** The law's. The judge, whose search would be long, sees only runs that break it. */
    LAW
  }

  /** A program that only the judge looks at. */
  public static Trial judged(String source) {
    return new Trial(source, Law.NONE, Arbiter.BOTH);
  }
}
