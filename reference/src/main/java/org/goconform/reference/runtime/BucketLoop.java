package org.goconform.reference.runtime;

import org.goconform.spec.runtime.Maps;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.values.Value;

/**
 * One range over a {@link BucketMap}. It walks the array that was current at its start, from a
 * random bucket and slot, so that it meets no entry twice however the map grows meanwhile.
 */
final class BucketLoop {
  private final BucketMap map;
  private final Bucket[] array;
  private final int firstBucket;
  private final int firstSlot;
  private final int clears;

  BucketLoop(BucketMap map, int random) {
    this.map = map;
    this.array = map.buckets;
    this.firstSlot = random & (Bucket.SLOTS - 1);
    this.firstBucket = random >>> Integer.numberOfTrailingZeros(Bucket.SLOTS);
    this.clears = map.clears;
  }

  void run(Maps.EntryVisitor visitor) {
    for (int n = 0; n < array.length; n++) {
      int index = (firstBucket + n) & (array.length - 1);
      Bucket old = map.buckets == array ? map.waiting(index) : null;
      // An old bucket holds the entries of two new ones, and is walked once for each.
      int half = old != null && map.oldBuckets.length < array.length ? map.oldBuckets.length : 0;
      for (Bucket bucket = old != null ? old : array[index];
          bucket != null;
          bucket = bucket.overflow) {
        for (int i = 0; i < Bucket.SLOTS; i++) {
          int slot = (firstSlot + i) & (Bucket.SLOTS - 1);
          if (map.clears != clears
              || (holdsEntry(bucket, slot, half, index) && !visit(bucket, slot, visitor))) {
            return;
          }
        }
      }
    }
  }

  private boolean holdsEntry(Bucket bucket, int slot, int half, int index) {
    int top = bucket.tophash[slot];
    if (bucket.isEmpty(slot) || top == MapImage.EVACUATED_EMPTY) {
      return false;
    }
    return half == 0
        || (index >= half)
            == (bucket.isLive(slot)
                ? map.movesUp(bucket, slot, half)
                : top == MapImage.EVACUATED_HIGH);
  }

  private boolean visit(Bucket bucket, int slot, Maps.EntryVisitor visitor) {
    Value key = bucket.keys[slot];
    if (bucket.isLive(slot) || !map.keys.isReflexive(key)) {
      return visitor.visit(key, bucket.values[slot]);
    }
    // The entry has moved, and may have been changed or deleted since.
    BucketMap.Slot now = map.find(key, map.hash(key));
    return now == null
        || visitor.visit(now.bucket().keys[now.index()], now.bucket().values[now.index()]);
  }
}
