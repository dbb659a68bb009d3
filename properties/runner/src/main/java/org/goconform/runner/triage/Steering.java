package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.goconform.runner.results.Cause;

/**
 * What a hunt has learnt of one rule's programs. It passes over those that are likely to meet a
 * known cause again, and for a while prefers those that come near a new one, since faults cluster.
 * Its choices change only between rounds, and so do not depend on timing.
 */
final class Steering {
  /** A program with a known fault may have another too, so some are always run. */
  private static final double LEAST = 1.0 / 8;

  /** A failure costs as many builds as so many programs that pass. */
  private static final int COST_OF_A_FAILURE = 8;

  /** The chance of a program that has nothing in common with a fresh cause. */
  private static final double FAR = 2.0 / 3;

  private static final int ROUNDS_FRESH = 2;

  /** One or two failures say little of a rate. */
  private static final int DISCOUNTED = 2;

  /** The programs that had all that a cause needs, and those of them that failed like it. */
  private static final class Odds {
    long programs;
    long failures;
    int age;
    double chance = 1;
  }

  private final Map<Cause, Odds> odds = new HashMap<>();
  private final Set<String> fresh = new HashSet<>();

  /** Those of this round. */
  private final List<Cause> failures = new ArrayList<>();

  private long programs;
  private int doubts;
  private int patience = 1;

  /** Whether a program is run without a look at its features, as all are until a cause is known. */
  synchronized boolean admitsUnseen() {
    programs++;
    return odds.isEmpty();
  }

  /** Whether to run a program with these features. Equal seeds give equal answers. */
  synchronized boolean admits(Set<String> features, long seed) {
    double chance = fresh.isEmpty() || !Collections.disjoint(fresh, features) ? 1 : FAR;
    for (Map.Entry<Cause, Odds> each : odds.entrySet()) {
      if (features.containsAll(each.getKey().features())) {
        chance = Math.min(chance, each.getValue().chance);
      }
    }
    if (new SplittableRandom(seed).nextDouble() >= chance) {
      return false;
    }
    odds.forEach((cause, its) -> its.programs += features.containsAll(cause.features()) ? 1 : 0);
    return true;
  }

  synchronized void failed(Cause suspects) {
    failures.add(suspects);
  }

  /** Ends a round, after which these causes are known. */
  synchronized void learn(Set<Cause> known) {
    // A cause without features is in every program, and gives nothing to steer by.
    for (Cause cause : known) {
      if (!cause.features().isEmpty() && !odds.containsKey(cause)) {
        // Which of the round's programs had its features is not known, so the rate starts low.
        odds.computeIfAbsent(cause, first -> new Odds()).programs = programs;
      }
    }
    fresh.clear();
    odds.forEach(
        (cause, its) -> {
          its.failures += failures.stream().filter(cause::explains).count();
          double rate = Math.max(0, its.failures - DISCOUNTED) / (double) Math.max(1, its.programs);
          its.chance = Math.max(LEAST, (1 - rate) / (1 + COST_OF_A_FAILURE * rate));
          if (its.age++ < ROUNDS_FRESH) {
            fresh.addAll(cause.features());
          }
        });
    failures.clear();
    programs = 0;
  }

  /**
   * Whether to shrink a failure that a known cause may only seem to explain. Each time that brings
   * nothing new, one more is let by before the next.
   */
  boolean looksAgain() {
    doubts = (doubts + 1) % patience;
    return doubts == 0;
  }

  void looked(boolean foundNews) {
    patience = foundNews ? 1 : patience + 1;
  }
}
