package org.goconform.reference.runtime;

import java.util.Arrays;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Eight slots, and a link to the next eight. A slot's key and element mean nothing while its
 * tophash is empty.
 */
final class Bucket {
  static final int SLOTS = MapImage.BUCKET_SLOTS;

  final int[] tophash = new int[SLOTS];
  final Value[] keys = new Value[SLOTS];
  final Value[] values = new Value[SLOTS];
  @Nullable Bucket overflow;

  boolean isEmpty(int slot) {
    return tophash[slot] <= MapImage.EMPTY_ONE;
  }

  boolean isLive(int slot) {
    return tophash[slot] >= MapImage.MIN_TOPHASH;
  }

  boolean isEvacuated() {
    return !isEmpty(0) && !isLive(0);
  }

  /**
   * Marks the empty slots at the end of the chain that starts here, so that a search can stop at
   * the first.
   */
  void markEmptyRest() {
    Bucket last = this;
    int from = 0;
    for (Bucket bucket = this; bucket != null; bucket = bucket.overflow) {
      for (int slot = 0; slot < SLOTS; slot++) {
        if (bucket.isLive(slot)) {
          last = bucket;
          from = slot + 1;
        }
      }
    }
    for (Bucket bucket = last; bucket != null; bucket = bucket.overflow) {
      Arrays.fill(bucket.tophash, bucket == last ? from : 0, SLOTS, MapImage.EMPTY_REST);
    }
  }
}
