package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * The random choices of one try, as a {@code @ForAll} parameter. They need no shrinking, because a
 * failure is reduced as Go text.
 */
public final class Dice {
  private final SplittableRandom random;

  public Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  /** From 0 up to, but without, {@code bound}. */
  public int below(int bound) {
    return random.nextInt(bound);
  }

  /** From {@code low} to {@code high}, both included. */
  public int between(int low, int high) {
    return low + below(high - low + 1);
  }

  /** Like {@link #between}, but one of the two ends at least a third of the time. */
  public int edgy(int low, int high) {
    return oneIn(3) ? pick(low, high) : between(low, high);
  }

  /** One of the edges, or a neighbour of one. */
  public int around(int... edges) {
    return edges[below(edges.length)] + between(-1, 1);
  }

  /** A length that is mostly tiny, and now and then enough for unrolled and block copies. */
  public int length(int atLeast) {
    int roll = below(100);
    return atLeast + (roll < 84 ? below(5) : roll < 97 ? between(5, 17) : between(18, 70));
  }

  public long bits() {
    return random.nextLong();
  }

  public boolean flip() {
    return random.nextBoolean();
  }

  public boolean oneIn(int n) {
    return below(n) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  @SafeVarargs
  public final <T> T pick(T... choices) {
    return choices[below(choices.length)];
  }

  public <T> List<T> shuffled(List<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    for (int i = shuffled.size() - 1; i > 0; i--) {
      Collections.swap(shuffled, i, below(i + 1));
    }
    return shuffled;
  }

  /** The results of {@code count} calls. */
  public <T> List<T> several(int count, Supplier<T> roll) {
    List<T> results = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      results.add(roll.get());
    }
    return results;
  }
}
