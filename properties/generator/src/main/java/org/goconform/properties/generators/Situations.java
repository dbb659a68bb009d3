package org.goconform.properties.generators;

import net.jqwik.api.statistics.Statistics;

/**
 * Proof that a generator reaches the hard cases. The project's tests enforce it; a run does not.
 */
public final class Situations {
  private static final double LEAST_PERCENTAGE = 2;

  private Situations() {}

  /** Notes whether this try is in the named situation, which a fair share of the tries must be. */
  public static void cover(String situation, boolean occurs) {
    Statistics.label(situation)
        .collect(occurs)
        .coverage(coverage -> coverage.check(true).percentage(share -> share >= LEAST_PERCENTAGE));
  }
}
