package org.goconform.runner.results;

import java.util.SortedMap;
import java.util.SortedSet;

/**
 * What became of each try of one rule, as {@code expect} records it. A try that is not listed did
 * not fail.
 *
 * @param tries how many there were
 * @param programs a digest of their programs
 * @param outcomes by the number of the try, from 1: a digest of how it failed, or one of the words
 *     below
 * @param entries digests of the programs of the known failures that stand for its failing tries
 */
public record TryRecord(
    long seed,
    long tries,
    int programs,
    SortedMap<Long, String> outcomes,
    SortedSet<Integer> entries) {
  /** It failed, but not on every run or not always in one way. */
  public static final String VARIES = "varies";

  /** It was left out, as for want of time. */
  public static final String NOT_RUN = "not-run";

  /** Starts the outcome of a try that only missed a custom. */
  public static final String DEVIATION = "deviation-";
}
