package org.goconform.properties.kit;

/**
 * One try of a rule, for any target.
 *
 * @param lawDecides whether the law gives the verdict where the judge is undecided
 */
public record Trial(String source, Law law, boolean lawDecides) {
  /** A program that only the judge looks at. */
  public static Trial judged(String source) {
    return new Trial(source, Law.NONE, false);
  }
}
