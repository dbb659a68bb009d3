package org.goconform.properties.generators;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Proof that a generator reaches the hard cases. The project's tests enforce it; a run does not.
 */
public final class Situations {
  private static final double LEAST_SHARE = 0.02;

  /** Set only while {@link #missedBy} runs. */
  private static final ThreadLocal<Map<String, IntSummaryStatistics>> COUNTS = new ThreadLocal<>();

  private Situations() {}

  /** Notes whether this try is in the named situation, which a fair share of the tries must be. */
  public static void cover(String situation, boolean occurs) {
    Map<String, IntSummaryStatistics> counts = COUNTS.get();
    if (counts != null) {
      counts.computeIfAbsent(situation, name -> new IntSummaryStatistics()).accept(occurs ? 1 : 0);
    }
  }

  /** The situations that are too rare among the tries that this thread makes in {@code tries}. */
  public static List<String> missedBy(Runnable tries) {
    Map<String, IntSummaryStatistics> counts = new TreeMap<>();
    COUNTS.set(counts);
    try {
      tries.run();
    } finally {
      COUNTS.remove();
    }
    counts.values().removeIf(count -> count.getAverage() >= LEAST_SHARE);
    return List.copyOf(counts.keySet());
  }
}
