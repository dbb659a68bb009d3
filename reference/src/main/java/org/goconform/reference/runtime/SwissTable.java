package org.goconform.reference.runtime;

import static org.goconform.spec.targets.SwissImage.EMPTY;
import static org.goconform.spec.targets.SwissImage.GROUP_LOAD;
import static org.goconform.spec.targets.SwissImage.GROUP_SLOTS;
import static org.goconform.spec.targets.SwissImage.TOMBSTONE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.ToLongFunction;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.values.Value;

/**
 * One table of a {@link SwissMap}: groups of eight slots, searched along a probe sequence. Slots
 * are numbered through all groups. A table of one group is a small map, which may fill up and needs
 * no tombstones.
 */
final class SwissTable {
  static final int ABSENT = -1;

  /** Pruning has to free one slot in so many, or the table grows instead. */
  private static final int WORTH_PRUNING = 10;

  /** Stands for each group that nothing was stored in, so that a large hint costs little. */
  private static final Group UNTOUCHED = new Group();

  final int depth;
  private final Group[] groups;
  private int used;
  private int growthLeft;

  /** Set once other tables have taken over. Only a loop that was under way still reads it. */
  boolean replaced;

  /** A slot's key and element mean nothing unless its control byte says that it is full. */
  private static final class Group {
    final int[] control = new int[GROUP_SLOTS];
    final Value[] keys = new Value[GROUP_SLOTS];
    final Value[] elements = new Value[GROUP_SLOTS];

    Group() {
      Arrays.fill(control, EMPTY);
    }
  }

  SwissTable(int groups, int depth) {
    this.groups = new Group[groups];
    this.depth = depth;
    clear();
  }

  int groups() {
    return groups.length;
  }

  int capacity() {
    return groups.length * GROUP_SLOTS;
  }

  int used() {
    return used;
  }

  int growthLeft() {
    return growthLeft;
  }

  boolean isSmall() {
    return groups.length == 1;
  }

  int control(int slot) {
    return groups[slot / GROUP_SLOTS].control[slot % GROUP_SLOTS];
  }

  boolean isFull(int slot) {
    return control(slot) < EMPTY;
  }

  Value key(int slot) {
    return groups[slot / GROUP_SLOTS].keys[slot % GROUP_SLOTS];
  }

  Value element(int slot) {
    return groups[slot / GROUP_SLOTS].elements[slot % GROUP_SLOTS];
  }

  void forEachFull(IntConsumer action) {
    for (int slot = 0; used > 0 && slot < capacity(); slot++) {
      if (isFull(slot)) {
        action.accept(slot);
      }
    }
  }

  /** The slot of a key, or {@link #ABSENT}. */
  int find(Value key, long hash, Keys keys) {
    int control = SwissImage.control(hash);
    for (int step = 0; step < groups.length; step++) {
      int group = SwissImage.probe(hash, step, groups.length);
      for (int slot = group * GROUP_SLOTS; slot < (group + 1) * GROUP_SLOTS; slot++) {
        if (control(slot) == control && keys.equal(key(slot), key)) {
          return slot;
        }
      }
      if (endsSearches(group)) {
        break;
      }
    }
    return ABSENT;
  }

  /** Stores a new key in the first free slot on its way, unless that would overload the table. */
  boolean add(long hash, Value key, Value element) {
    int slot = firstFree(hash);
    if (slot == ABSENT || (control(slot) == EMPTY && growthLeft == 0)) {
      return false;
    }
    growthLeft -= control(slot) == EMPTY ? 1 : 0;
    used++;
    mark(slot, SwissImage.control(hash));
    replace(slot, key, element);
    return true;
  }

  void replace(int slot, Value key, Value element) {
    Group group = groups[slot / GROUP_SLOTS];
    group.keys[slot % GROUP_SLOTS] = key;
    group.elements[slot % GROUP_SLOTS] = element;
  }

  void remove(int slot) {
    used--;
    if (isSmall() || endsSearches(slot / GROUP_SLOTS)) {
      free(slot);
    } else {
      mark(slot, TOMBSTONE);
    }
  }

  void clear() {
    Arrays.fill(groups, UNTOUCHED);
    used = 0;
    growthLeft = isSmall() ? GROUP_SLOTS : GROUP_LOAD * groups.length;
  }

  /** Empties the tombstones that no search has to pass, if there are enough of them. */
  boolean prune(Keys keys, ToLongFunction<Value> hasher) {
    if (isSmall() || (GROUP_LOAD * groups.length - used) * WORTH_PRUNING < capacity()) {
      return false;
    }
    BitSet passed = new BitSet();
    forEachFull(
        slot -> {
          if (keys.isReflexive(key(slot))) {
            markWay(hasher.applyAsLong(key(slot)), slot / GROUP_SLOTS, passed);
          }
        });
    BitSet idle = new BitSet();
    for (int slot = 0; slot < capacity(); slot++) {
      idle.set(slot, control(slot) == TOMBSTONE && !passed.get(slot / GROUP_SLOTS));
    }
    if (idle.cardinality() * WORTH_PRUNING < capacity()) {
      return false;
    }
    idle.stream().forEach(this::free);
    return true;
  }

  private void markWay(long hash, int end, BitSet passed) {
    for (int step = 0; SwissImage.probe(hash, step, groups.length) != end; step++) {
      passed.set(SwissImage.probe(hash, step, groups.length));
    }
  }

  private int firstFree(long hash) {
    for (int step = 0; step < groups.length; step++) {
      int first = SwissImage.probe(hash, step, groups.length) * GROUP_SLOTS;
      for (int slot = first; slot < first + GROUP_SLOTS; slot++) {
        if (!isFull(slot)) {
          return slot;
        }
      }
    }
    return ABSENT;
  }

  private boolean endsSearches(int group) {
    for (int control : groups[group].control) {
      if (control == EMPTY) {
        return true;
      }
    }
    return false;
  }

  private void free(int slot) {
    mark(slot, EMPTY);
    growthLeft++;
  }

  private void mark(int slot, int control) {
    if (groups[slot / GROUP_SLOTS] == UNTOUCHED) {
      groups[slot / GROUP_SLOTS] = new Group();
    }
    groups[slot / GROUP_SLOTS].control[slot % GROUP_SLOTS] = control;
  }
}
