package org.goconform.reference.runtime;

import static org.goconform.spec.targets.SwissImage.GROUP_LOAD;
import static org.goconform.spec.targets.SwissImage.GROUP_SLOTS;
import static org.goconform.spec.targets.SwissImage.MAX_CAPACITY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * The map of gc 1.24 on: a directory of {@link SwissTable}s, in which the top bits of a hash select
 * one. A table that runs out of room doubles, or splits once it is as large as may be.
 */
final class SwissMap implements MapStore {
  /** A loop's place among the tables is a number of so many top bits of a hash. */
  private static final int PLACE_BITS = 32;

  private final SwissLayout layout;
  private final Keys keys;
  private final Hasher hasher;
  private final Heap heap;
  private final SplittableRandom random;
  private final boolean prunes;

  private long count;
  private int seed;
  private int depth;
  private SwissTable[] directory = {};

  /** Tells a loop that everything it has yet to reach is gone. */
  private int emptyings;

  /** A 64-bit hash function, which panics on a key that cannot be hashed. */
  interface Hasher {
    long hash(Value key, int seed);
  }

  SwissMap(
      SwissLayout layout,
      Keys keys,
      Hasher hasher,
      Heap heap,
      SplittableRandom random,
      long hint,
      boolean prunes) {
    this.layout = layout;
    this.keys = keys;
    this.hasher = hasher;
    this.heap = heap;
    this.random = random;
    this.prunes = prunes;
    this.seed = random.nextInt();
    heap.count(layout.headerBytes());
    if (hint > GROUP_SLOTS) {
      reserve(hint * GROUP_SLOTS / GROUP_LOAD);
    }
  }

  /** Spreads the 32-bit hash of the keys over 64 bits, so that both ends of it vary. */
  static Hasher widened(Keys keys) {
    return (key, seed) -> new SplittableRandom(keys.hash(key, seed)).nextLong();
  }

  /** What {@code hash(m, k)} measures: the top 8 bits of the hash, and then its low 24. */
  int shortHash(Value key) {
    long hash = hash(key);
    return (int) (hash >>> (layout.word().bits() - Byte.SIZE)) << 24 | ((int) hash & 0xFF_FFFF);
  }

  @Override
  public long size() {
    return count;
  }

  @Override
  public @Nullable Value get(Value key) {
    long hash = hash(key);
    int slot = find(key, hash);
    return slot == SwissTable.ABSENT ? null : tableOf(hash).element(slot);
  }

  @Override
  public void put(Value key, Value value) {
    long hash = placingHash(key);
    int slot = find(key, hash);
    if (slot != SwissTable.ABSENT) {
      tableOf(hash).replace(slot, key, value);
      return;
    }
    if (directory.length == 0) {
      directory = new SwissTable[] {newTable(1, 0)};
    }
    while (!tableOf(hash).add(hash, key, value)) {
      makeRoom(hash);
    }
    count++;
  }

  @Override
  public void delete(Value key) {
    long hash = hash(key);
    int slot = find(key, hash);
    if (slot != SwissTable.ABSENT) {
      tableOf(hash).remove(slot);
      if (--count == 0) {
        emptied();
      }
    }
  }

  @Override
  public void clear() {
    tables().forEach(SwissTable::clear);
    count = 0;
    emptied();
  }

  /**
   * Goes once around the hashes, a table at a time. Tables only ever split, so where one has ended
   * another always starts, however the directory grows meanwhile.
   */
  @Override
  public void range(Maps.EntryVisitor visitor) {
    if (count == 0) {
      return;
    }
    int age = emptyings;
    int offset = random.nextInt();
    long start = Integer.toUnsignedLong(random.nextInt());
    start &= -span(tableAt(start));
    for (long done = 0; done < 1L << PLACE_BITS; ) {
      SwissTable table = tableAt(start + done);
      for (int i = 0; table.used() > 0 && i < table.capacity(); i++) {
        int slot = (offset + i) & (table.capacity() - 1);
        if (table.isFull(slot) && (!visit(table, slot, visitor) || emptyings != age)) {
          return;
        }
      }
      done += span(table);
    }
  }

  @Override
  public void contents(Consumer<Value> visitor) {
    for (SwissTable table : tables()) {
      table.forEachFull(
          slot -> {
            visitor.accept(table.key(slot));
            visitor.accept(table.element(slot));
          });
    }
  }

  @Override
  public long bytes() {
    long bytes = layout.headerBytes();
    for (SwissTable table : tables()) {
      bytes += table.groups() * layout.groupBytes();
      bytes += table.isSmall() ? 0 : layout.tableBytes() + directoryBytes(entries(table));
    }
    return bytes;
  }

  SwissImage image() {
    List<SwissImage.Slot> group = List.of();
    List<Integer> entries = new ArrayList<>();
    List<SwissImage.Table> images = new ArrayList<>();
    for (SwissTable table : tables()) {
      List<SwissImage.Slot> slots =
          IntStream.range(0, table.capacity()).mapToObj(slot -> image(table, slot)).toList();
      if (table.isSmall()) {
        group = slots;
      } else {
        int index = entries.size();
        entries.addAll(Collections.nCopies(entries(table), images.size()));
        images.add(
            new SwissImage.Table(
                table.used(), table.capacity(), table.growthLeft(), table.depth, index, slots));
      }
    }
    return new SwissImage(count, seed, depth, layout.word().bits() - depth, group, entries, images);
  }

  private SwissImage.Slot image(SwissTable table, int slot) {
    return table.isFull(slot)
        ? new SwissImage.Slot(
            table.control(slot), hash(table.key(slot)), keys.isReflexive(table.key(slot)))
        : new SwissImage.Slot(table.control(slot), 0, true);
  }

  private long hash(Value key) {
    return toWord(hasher.hash(key, seed));
  }

  /** Keys that differ from themselves are all different, and would otherwise crowd one table. */
  private long placingHash(Value key) {
    long hash = hash(key);
    return keys.isReflexive(key) ? hash : toWord(random.nextLong());
  }

  private long toWord(long bits) {
    return bits & (-1L >>> (Long.SIZE - layout.word().bits()));
  }

  private int find(Value key, long hash) {
    return count == 0 ? SwissTable.ABSENT : tableOf(hash).find(key, hash, keys);
  }

  private int indexOf(long hash) {
    return depth == 0 ? 0 : (int) (hash >>> (layout.word().bits() - depth));
  }

  private SwissTable tableOf(long hash) {
    return directory[indexOf(hash)];
  }

  private SwissTable tableAt(long place) {
    return directory[(int) (place >>> (PLACE_BITS - depth)) & (directory.length - 1)];
  }

  private static long span(SwissTable table) {
    return 1L << (PLACE_BITS - table.depth);
  }

  /** How many entries of the directory point to a table. */
  private int entries(SwissTable table) {
    return 1 << (depth - table.depth);
  }

  private List<SwissTable> tables() {
    List<SwissTable> tables = new ArrayList<>();
    for (int index = 0; index < directory.length; index += entries(directory[index])) {
      tables.add(directory[index]);
    }
    return tables;
  }

  private boolean visit(SwissTable table, int slot, Maps.EntryVisitor visitor) {
    Value key = table.key(slot);
    if (!table.replaced || !keys.isReflexive(key)) {
      return visitor.visit(key, table.element(slot));
    }
    // The entry has moved, and may have been changed or deleted since.
    long hash = hash(key);
    int now = find(key, hash);
    return now == SwissTable.ABSENT
        || visitor.visit(tableOf(hash).key(now), tableOf(hash).element(now));
  }

  private void emptied() {
    seed = random.nextInt();
    emptyings++;
  }

  private void reserve(long slots) {
    int log = logAtLeast((slots + MAX_CAPACITY - 1) / MAX_CAPACITY);
    int groups = (1 << logAtLeast(slots >> log)) / GROUP_SLOTS;
    heap.count(directoryBytes(1 << log));
    directory = new SwissTable[1 << log];
    Arrays.setAll(directory, index -> newTable(groups, log));
    depth = log;
  }

  private static int logAtLeast(long number) {
    return Long.SIZE - Long.numberOfLeadingZeros(number - 1);
  }

  private void makeRoom(long hash) {
    SwissTable old = tableOf(hash);
    if (prunes && old.prune(keys, this::hash)) {
      return;
    }
    boolean splits = old.capacity() >= MAX_CAPACITY && !hasOneHash(old);
    SwissTable low = splits ? newTable(old.groups(), old.depth + 1) : doubled(old);
    SwissTable high = splits ? newTable(old.groups(), old.depth + 1) : low;
    if (low.depth > depth) {
      doubleDirectory();
    }
    int size = entries(old);
    int first = indexOf(hash) & -size;
    Arrays.fill(directory, first, first + size / 2, low);
    Arrays.fill(directory, first + size / 2, first + size, high);
    old.replaced = true;
    old.forEachFull(
        slot -> {
          long moved = placingHash(old.key(slot));
          directory[first + (indexOf(moved) & (size - 1))].add(
              moved, old.key(slot), old.element(slot));
        });
  }

  /** No split would part such keys. Interfaces that differ only in their types can be so many. */
  private boolean hasOneHash(SwissTable table) {
    return IntStream.range(0, table.capacity())
            .filter(table::isFull)
            .mapToLong(slot -> placingHash(table.key(slot)))
            .distinct()
            .limit(2)
            .count()
        == 1;
  }

  private SwissTable doubled(SwissTable old) {
    heap.count(old.isSmall() ? directoryBytes(1) : 0);
    return newTable(2 * old.groups(), old.depth);
  }

  private void doubleDirectory() {
    heap.count(directoryBytes(2 * directory.length));
    SwissTable[] half = directory;
    directory = new SwissTable[2 * half.length];
    Arrays.setAll(directory, index -> half[index / 2]);
    depth++;
  }

  private SwissTable newTable(int groups, int tableDepth) {
    heap.count(groups == 1 ? 0 : layout.tableBytes());
    heap.count(groups * layout.groupBytes());
    return new SwissTable(groups, tableDepth);
  }

  private long directoryBytes(int entries) {
    return (long) entries * layout.word().bytes();
  }
}
