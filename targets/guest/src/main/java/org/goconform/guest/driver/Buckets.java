package org.goconform.guest.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;

/** Reads a bucket map from guest memory, by the layout that the libgodc profile documents. */
final class Buckets {
  private static final int COUNT = 0;
  private static final int FLAGS = 4;
  private static final int LOG_BUCKETS = 5;
  private static final int SEED = 8;
  private static final int BUCKETS = 12;
  private static final int OLD_BUCKETS = 16;
  private static final int EVACUATED = 20;
  private static final int SAME_SIZE_GROW = 8;

  private static final List<MapImage.Slot> MARKERS =
      IntStream.range(0, MapImage.MIN_TOPHASH)
          .mapToObj(marker -> new MapImage.Slot(marker, 0, true))
          .toList();

  private final Driver driver;
  private final Machine machine;
  private final GuestMap type;
  private final int header;
  private final int hasher;
  private final int keySize;
  private final int bucketSize;
  private int bytesRead;

  /** Nothing here allocates in the guest, so the map stays where it is. */
  Buckets(Driver driver, GuestMap type, int header) {
    this.driver = driver;
    this.machine = driver.machine();
    this.type = type;
    this.header = header;
    int sizes = machine.read32(type.descriptor() + Abi.MAP_KEY_SIZE);
    keySize = sizes & 0xFF;
    bucketSize = sizes >>> 16;
    // gccgo expects a closure here, but a runtime may define its own hashers as plain functions.
    int function = machine.read32(type.descriptor() + Abi.MAP_HASHER);
    hasher = machine.isFunction(function) ? function : machine.read32(function);
  }

  int hash(int key) {
    return driver.run(hasher, key, machine.read32(header + SEED), 0, 0);
  }

  MapImage image() {
    int log = machine.read8(header + LOG_BUCKETS);
    long size = 1L << Math.min(log, Integer.SIZE);
    boolean sameSize = (machine.read8(header + FLAGS) & SAME_SIZE_GROW) != 0;
    return new MapImage(
        machine.read32(header + COUNT),
        log,
        machine.read32(header + SEED),
        Integer.toUnsignedLong(machine.read32(header + EVACUATED)),
        chains(machine.read32(header + BUCKETS), size),
        chains(machine.read32(header + OLD_BUCKETS), sameSize ? size : size / 2));
  }

  private List<MapImage.Chain> chains(int array, long count) {
    List<MapImage.Chain> chains = new ArrayList<>();
    for (int i = 0; array != 0 && i < count; i++) {
      List<MapImage.Slot> slots = new ArrayList<>(MapImage.BUCKET_SLOTS);
      int bucket = array + i * bucketSize;
      for (; bucket != 0; bucket = machine.read32(bucket + bucketSize - Abi.WORD)) {
        read(bucket, slots);
      }
      chains.add(new MapImage.Chain(slots));
    }
    return chains;
  }

  private void read(int bucket, List<MapImage.Slot> slots) {
    bytesRead += bucketSize;
    if (bytesRead > Shape.LARGEST) {
      throw new Halt(Ending.CRASHED, "a map's buckets form a loop, or exceed the memory");
    }
    for (int i = 0; i < MapImage.BUCKET_SLOTS; i++) {
      int tophash = machine.read8(bucket + i);
      int key = bucket + MapImage.BUCKET_SLOTS + i * keySize;
      slots.add(tophash < MapImage.MIN_TOPHASH ? MARKERS.get(tophash) : live(tophash, key));
    }
  }

  private MapImage.Slot live(int tophash, int slot) {
    int key = type.key().size() > Abi.INLINE_BYTES ? machine.read32(slot) : slot;
    boolean reflexive =
        type.key().shape().is(Shape.Property.REFLEXIVE)
            || GuestMemory.isTrue(driver.call(Op.EQUAL, type.key(), key, key, 0, 0));
    return new MapImage.Slot(tophash, hash(key), reflexive);
  }
}
