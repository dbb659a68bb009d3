package org.goconform.reference.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * A hash table of buckets with tophash bytes and overflow chains, which grows a little at each
 * write.
 */
public final class BucketMap implements MapStore {
  private static final Bucket[] NONE = {};

  final Keys keys;
  private final Hasher hasher;
  private final MapLayout layout;
  private final Heap heap;
  private final SplittableRandom random;
  private final int maxLogBuckets;

  // The header. An entry of a bucket array is null until it is used.
  private long count;
  private int logBuckets;
  private int overflows;
  private final int seed;
  Bucket[] buckets = NONE;
  Bucket[] oldBuckets = NONE;
  private int evacuated;

  /** Tells a loop that everything it has yet to reach is gone. */
  int clears;

  public BucketMap(
      MapLayout layout,
      Keys keys,
      Hasher hasher,
      Heap heap,
      SplittableRandom random,
      long hint,
      int maxLogBuckets) {
    this.layout = layout;
    this.keys = keys;
    this.hasher = hasher;
    this.heap = heap;
    this.random = random;
    this.maxLogBuckets = maxLogBuckets;
    this.seed = random.nextInt();
    heap.count(layout.headerBytes());
    while (isOverloaded(hint)) {
      logBuckets++;
    }
    if (logBuckets > 0) {
      buckets = newArray();
    }
  }

  /** A hash function, which panics on a key that cannot be hashed. */
  public interface Hasher {
    int hash(Value key, int seed);
  }

  /** A slot of a bucket. */
  record Slot(Bucket bucket, int index) {}

  int hash(Value key) {
    return hasher.hash(key, seed);
  }

  @Override
  public long size() {
    return count;
  }

  @Override
  public @Nullable Value get(Value key) {
    Slot slot = find(key, hash(key));
    return slot == null ? null : slot.bucket.values[slot.index];
  }

  @Override
  public void put(Value key, Value value) {
    int hash = hash(key);
    if (!keys.isReflexive(key)) {
      // Such keys are all different, and would otherwise fill one chain.
      hash = random.nextInt();
    }
    if (buckets.length == 0) {
      buckets = newArray();
    }
    growALittle(hash);
    Slot slot = find(key, hash);
    if (slot == null) {
      if (oldBuckets.length == 0 && (isOverloaded(count + 1) || isSparse())) {
        startGrowing();
        growALittle(hash);
      }
      slot = freeSlot(hash & (buckets.length - 1));
      count++;
    }
    fill(slot, MapImage.tophash(hash), key, value);
  }

  @Override
  public void delete(Value key) {
    int hash = hash(key);
    growALittle(hash);
    Slot slot = find(key, hash);
    if (slot != null) {
      slot.bucket.tophash[slot.index] = MapImage.EMPTY_ONE;
      buckets[hash & (buckets.length - 1)].markEmptyRest();
      count--;
    }
  }

  @Override
  public void clear() {
    buckets = new Bucket[buckets.length];
    oldBuckets = NONE;
    count = 0;
    overflows = 0;
    evacuated = 0;
    clears++;
  }

  @Override
  public void range(Maps.EntryVisitor visitor) {
    if (count > 0) {
      new BucketLoop(this, random.nextInt()).run(visitor);
    }
  }

  @Override
  public void contents(Consumer<Value> visitor) {
    for (Bucket[] array : List.of(oldBuckets, buckets)) {
      for (Bucket first : array) {
        for (Bucket bucket = first; bucket != null; bucket = bucket.overflow) {
          for (int i = 0; i < Bucket.SLOTS; i++) {
            if (bucket.isLive(i)) {
              visitor.accept(bucket.keys[i]);
              visitor.accept(bucket.values[i]);
            }
          }
        }
      }
    }
  }

  @Override
  public long bytes() {
    return layout.headerBytes()
        + layout.bucketBytes() * ((long) buckets.length + oldBuckets.length + overflows);
  }

  MapImage image() {
    return new MapImage(count, logBuckets, seed, evacuated, chains(buckets), chains(oldBuckets));
  }

  /**
   * The old chain that still holds the entries for a bucket of the current array, if there is one.
   */
  @Nullable Bucket waiting(int index) {
    if (oldBuckets.length == 0) {
      return null;
    }
    Bucket old = at(oldBuckets, index & (oldBuckets.length - 1));
    return old.isEvacuated() ? null : old;
  }

  @Nullable Slot find(Value key, int hash) {
    if (buckets.length == 0) {
      return null;
    }
    int top = MapImage.tophash(hash);
    Bucket old = waiting(hash);
    for (Bucket bucket = old != null ? old : buckets[hash & (buckets.length - 1)];
        bucket != null;
        bucket = bucket.overflow) {
      for (int i = 0; i < Bucket.SLOTS; i++) {
        if (bucket.tophash[i] == top && keys.equal(bucket.keys[i], key)) {
          return new Slot(bucket, i);
        }
        if (bucket.tophash[i] == MapImage.EMPTY_REST) {
          return null;
        }
      }
    }
    return null;
  }

  /** Whether an entry of an old bucket belongs in the upper half of an array of twice the size. */
  boolean movesUp(Bucket bucket, int slot, int oldLength) {
    Value key = bucket.keys[slot];
    return keys.isReflexive(key) ? (hash(key) & oldLength) != 0 : (bucket.tophash[slot] & 1) != 0;
  }

  private boolean isOverloaded(long entries) {
    return logBuckets < maxLogBuckets
        && entries > Bucket.SLOTS
        && entries > MapImage.LOAD_FACTOR * (1L << logBuckets);
  }

  /**
   * Deletions can leave long chains of empty slots; moving to an array of the same size packs them.
   */
  private boolean isSparse() {
    return overflows >= buckets.length && logBuckets < maxLogBuckets;
  }

  private void startGrowing() {
    logBuckets += isOverloaded(count + 1) ? 1 : 0;
    Bucket[] larger = newArray();
    oldBuckets = buckets;
    buckets = larger;
    overflows = 0;
    evacuated = 0;
  }

  /** Moves the old bucket that a write needs, and one more so that growth comes to an end. */
  private void growALittle(int hash) {
    if (oldBuckets.length > 0) {
      evacuate(hash & (oldBuckets.length - 1));
    }
    if (oldBuckets.length > 0) {
      evacuate(evacuated);
    }
  }

  private void evacuate(int index) {
    int oldLength = oldBuckets.length;
    for (Bucket bucket = waiting(index); bucket != null; bucket = bucket.overflow) {
      for (int i = 0; i < Bucket.SLOTS; i++) {
        int mark = MapImage.EVACUATED_EMPTY;
        if (bucket.isLive(i)) {
          boolean up = buckets.length > oldLength && movesUp(bucket, i, oldLength);
          int top =
              keys.isReflexive(bucket.keys[i])
                  ? bucket.tophash[i]
                  : MapImage.tophash(random.nextInt());
          fill(freeSlot(up ? index + oldLength : index), top, bucket.keys[i], bucket.values[i]);
          mark = up ? MapImage.EVACUATED_HIGH : MapImage.EVACUATED_LOW;
        }
        bucket.tophash[i] = mark;
      }
    }
    while (evacuated < oldLength && waiting(evacuated) == null) {
      evacuated++;
    }
    if (evacuated == oldLength) {
      oldBuckets = NONE;
    }
  }

  private Slot freeSlot(int index) {
    Bucket bucket = at(buckets, index);
    while (true) {
      for (int i = 0; i < Bucket.SLOTS; i++) {
        if (bucket.isEmpty(i)) {
          return new Slot(bucket, i);
        }
      }
      if (bucket.overflow == null) {
        heap.count(layout.bucketBytes());
        overflows++;
        bucket.overflow = new Bucket();
      }
      bucket = bucket.overflow;
    }
  }

  private static void fill(Slot slot, int tophash, Value key, Value value) {
    slot.bucket.tophash[slot.index] = tophash;
    slot.bucket.keys[slot.index] = key;
    slot.bucket.values[slot.index] = value;
  }

  private Bucket[] newArray() {
    heap.count(layout.bucketBytes() << logBuckets);
    return new Bucket[1 << logBuckets];
  }

  private static Bucket at(Bucket[] array, int index) {
    if (array[index] == null) {
      array[index] = new Bucket();
    }
    return array[index];
  }

  private List<MapImage.Chain> chains(Bucket[] array) {
    List<MapImage.Chain> chains = new ArrayList<>(array.length);
    for (int index = 0; index < array.length; index++) {
      List<MapImage.Slot> slots = new ArrayList<>(Bucket.SLOTS);
      for (Bucket bucket = at(array, index); bucket != null; bucket = bucket.overflow) {
        for (int i = 0; i < Bucket.SLOTS; i++) {
          boolean live = bucket.isLive(i);
          slots.add(
              new MapImage.Slot(
                  bucket.tophash[i],
                  live ? hash(bucket.keys[i]) : 0,
                  !live || keys.isReflexive(bucket.keys[i])));
        }
      }
      chains.add(new MapImage.Chain(slots));
    }
    return chains;
  }
}
