package org.goconform.runner.examine;

/**
 * How surely a fault shows.
 *
 * @param failures out of so many {@code runs}
 * @param batch the number of programs that it takes together, or 1
 */
public record Showing(int failures, int runs, int batch) {
  public static final Showing ALWAYS = new Showing(1, 1, 1);

  /** So many failures are missing by chance about once in a million. */
  private static final int SURELY_SOME = 14;

  public boolean isNowAndThen() {
    return failures < runs;
  }

  /** The runs in which the fault is sure to show. */
  public long runsToShow() {
    return isNowAndThen() ? (long) SURELY_SOME * runs / Math.max(1, failures) : 1;
  }

  public String rate() {
    return failures + " of " + runs + " runs";
  }

  /** What a failure's explanation ends with. */
  public String remark() {
    return (batch > 1 ? " (only in a batch of " + batch + " programs)" : "")
        + (isNowAndThen() ? " (in " + rate() + ")" : "");
  }
}
