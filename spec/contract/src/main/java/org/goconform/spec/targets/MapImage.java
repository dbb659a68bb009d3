package org.goconform.spec.targets;

import java.util.List;

/**
 * A bucket map as it lies in memory.
 *
 * @param logBuckets B: the current array has, or will have, 2^B buckets
 * @param evacuated the header's nevacuate: the old buckets below it have all been moved
 * @param buckets the current array, empty before it is allocated
 * @param oldBuckets the array being evacuated, empty when the map is not growing
 */
public record MapImage(
    long count,
    int logBuckets,
    int seed,
    long evacuated,
    List<Chain> buckets,
    List<Chain> oldBuckets)
    implements MapDump {
  public static final int BUCKET_SLOTS = 8;

  /** The entries for each bucket beyond which a map grows. */
  public static final double LOAD_FACTOR = 6.5;

  /** This slot and all later ones in its chain are empty. */
  public static final int EMPTY_REST = 0;

  public static final int EMPTY_ONE = 1;

  /** The entry has moved to the same index in the new array. */
  public static final int EVACUATED_LOW = 2;

  /** The entry has moved to the upper half of the new array. */
  public static final int EVACUATED_HIGH = 3;

  public static final int EVACUATED_EMPTY = 4;
  public static final int MIN_TOPHASH = 5;

  /** The top eight bits of a hash, moved above the markers. */
  public static int tophash(int hash) {
    int top = hash >>> 24;
    return top < MIN_TOPHASH ? top + MIN_TOPHASH : top;
  }

  /** A bucket and its overflow buckets: eight slots for each. */
  public record Chain(List<Slot> slots) {
    public boolean isEvacuated() {
      int first = slots.get(0).tophash();
      return first > EMPTY_ONE && first < MIN_TOPHASH;
    }
  }

  /**
   * One slot.
   *
   * @param hash for a live slot, what the map's hasher gives the stored key now
   * @param reflexive false for a live key that differs from itself, whose hash means nothing
   */
  public record Slot(int tophash, int hash, boolean reflexive) {
    public boolean isLive() {
      return tophash >= MIN_TOPHASH;
    }
  }
}
