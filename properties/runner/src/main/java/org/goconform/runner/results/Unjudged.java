package org.goconform.runner.results;

/**
 * Some tries of one rule that got no verdict, all for one reason.
 *
 * @param ran true if they are undecided, and false if they were not run
 */
public record Unjudged(boolean ran, String reason, long tries) {
  /** As reports spell it. */
  public String kind() {
    return ran ? "undecided" : "not run";
  }

  Unjudged times(long count) {
    return new Unjudged(ran, reason, count);
  }
}
