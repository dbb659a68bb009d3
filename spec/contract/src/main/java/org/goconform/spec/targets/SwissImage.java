package org.goconform.spec.targets;

import java.util.List;

/**
 * A Swiss map as it lies in memory. Every figure is the one that the map stores, right or wrong.
 *
 * @param depth how many of a hash's top bits select an entry of the directory
 * @param shift the bits of a hash below those; it means nothing without a directory
 * @param group the slots of a small map; empty before it has them, and once there are tables
 * @param directory for each entry its place in {@code tables}, or {@link #NO_TABLE}
 * @param tables each table once, in the order of the directory
 */
public record SwissImage(
    long count,
    int seed,
    int depth,
    int shift,
    List<Slot> group,
    List<Integer> directory,
    List<Table> tables)
    implements MapDump {
  public static final int GROUP_SLOTS = 8;

  /** The slots of each group that a table may use, on average. */
  public static final int GROUP_LOAD = 7;

  /** The slots of the largest table. */
  public static final int MAX_CAPACITY = 1024;

  /** The low bits of a hash, which make a full slot's control byte. */
  public static final int CONTROL_BITS = 7;

  public static final int EMPTY = 0x80;
  public static final int TOMBSTONE = 0xFE;

  /** A nil entry of the directory. */
  public static final int NO_TABLE = -1;

  /** The control byte of a slot whose key has this hash. */
  public static int control(long hash) {
    return (int) hash & ((1 << CONTROL_BITS) - 1);
  }

  /**
   * The group that a search looks at after so many others. The strides are 1, 2, 3 and so on, which
   * reach each of a power of two of groups once.
   */
  public static int probe(long hash, int step, int groups) {
    return (int) ((hash >>> CONTROL_BITS) + step * (step + 1L) / 2) & (groups - 1);
  }

  /** The groups of all tables, or the one of a small map. */
  public long groups() {
    return group.size() / GROUP_SLOTS + tables.stream().mapToLong(Table::groups).sum();
  }

  public long tombstones() {
    return slotsWith(TOMBSTONE, group) + tables.stream().mapToLong(Table::tombstones).sum();
  }

  private static int slotsWith(int control, List<Slot> slots) {
    return (int) slots.stream().filter(slot -> slot.control() == control).count();
  }

  /**
   * One table.
   *
   * @param used its count of entries
   * @param capacity its count of slots
   * @param growthLeft its count of the empty slots that it may still fill
   * @param depth how many top bits the hashes of its keys share
   * @param index the first entry of the directory that points to it
   * @param slots those of its groups in order; empty if the table states an absurd number of them
   */
  public record Table(
      int used, int capacity, int growthLeft, int depth, long index, List<Slot> slots) {
    public int groups() {
      return slots.size() / GROUP_SLOTS;
    }

    public List<Slot> group(int number) {
      return slots.subList(number * GROUP_SLOTS, (number + 1) * GROUP_SLOTS);
    }

    public int tombstones() {
      return slotsWith(TOMBSTONE, slots);
    }
  }

  /**
   * One slot.
   *
   * @param hash for a full slot, all that the map's hasher gives the stored key now
   * @param reflexive false for a key that differs from itself, whose hash means nothing
   */
  public record Slot(int control, long hash, boolean reflexive) {
    public boolean isFull() {
      return control < EMPTY;
    }
  }
}
