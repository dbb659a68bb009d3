package org.goconform.reference.hooks;

import java.util.Arrays;

/** A vector clock: for each goroutine, how many of its stretches happened before some moment. */
public final class Clock {
  /** Nothing happened before it. */
  public static final Clock START = new Clock(new int[0]);

  private final int[] times;

  private Clock(int[] times) {
    this.times = times;
  }

  public int of(int goroutine) {
    return goroutine < times.length ? times[goroutine] : 0;
  }

  /** The first moment after both. */
  public Clock join(Clock other) {
    if (other.times.length > times.length) {
      return other.join(this);
    }
    int[] joined = null;
    for (int i = 0; i < other.times.length; i++) {
      if (other.times[i] > times[i]) {
        joined = joined == null ? times.clone() : joined;
        joined[i] = other.times[i];
      }
    }
    return joined == null ? this : new Clock(joined);
  }

  Clock tick(int goroutine) {
    int[] later = Arrays.copyOf(times, Math.max(times.length, goroutine + 1));
    later[goroutine]++;
    return new Clock(later);
  }
}
