package org.goconform.reference.judge;

import static org.goconform.spec.targets.SwissImage.EMPTY;
import static org.goconform.spec.targets.SwissImage.GROUP_LOAD;
import static org.goconform.spec.targets.SwissImage.GROUP_SLOTS;
import static org.goconform.spec.targets.SwissImage.MAX_CAPACITY;
import static org.goconform.spec.targets.SwissImage.TOMBSTONE;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.targets.SwissImage.Slot;
import org.goconform.spec.targets.SwissImage.Table;

/** What must hold of a Swiss map in memory, at any moment between two operations. */
public enum SwissLaw {
  /**
   * The directory has an entry for each value of the top bits, and no more than its deepest table
   * needs. A table has the whole run of entries that share its own top bits.
   */
  DIRECTORY_IS_WHOLE,

  /** A table has a power of two of groups, and at most 1024 slots. */
  TABLES_ARE_BOUNDED,

  /** A control byte is the low seven bits of its key's hash, or one of the two markers. */
  CONTROL_MATCHES_HASH,

  /** Each key is in the table that the top bits of its hash select. */
  KEYS_ARE_IN_THEIR_TABLE,

  /** No group on the way to a key has an empty slot, at which a search would stop. */
  KEYS_ARE_REACHABLE,

  /**
   * A tombstone is only where a search may have to go on: in a table's group with no empty slot.
   */
  TOMBSTONES_ARE_IN_FULL_GROUPS,

  /** A table's entries, its tombstones and the room that it has left make seven for each group. */
  COUNTS_ADD_UP;

  /** Each law may count on those before it. */
  private Optional<String> breach(SwissImage image) {
    return inHeader(image)
        .or(
            () ->
                first(
                    image.tables().size(),
                    n -> inTable(image, n).map(what -> "table " + n + " " + what)));
  }

  /** Says where an image breaks a law, or has another count than it has full slots. */
  public static Optional<String> firstBreach(SwissImage image) {
    return firstBreach(image, image.count());
  }

  static Optional<String> firstBreach(SwissImage image, long length) {
    long full =
        full(image.group()) + image.tables().stream().mapToLong(table -> full(table.slots())).sum();
    return Stream.of(values())
        .flatMap(law -> law.breach(image).stream())
        .findFirst()
        .or(
            () ->
                unless(
                    full == length && image.count() == length,
                    "a map of %d entries has %d full slots and a count of %d",
                    length,
                    full,
                    image.count()));
  }

  private Optional<String> inHeader(SwissImage image) {
    return switch (this) {
      case DIRECTORY_IS_WHOLE -> directory(image).map("the directory "::concat);
      case CONTROL_MATCHES_HASH -> controls(image.group()).map("a small map "::concat);
      case TOMBSTONES_ARE_IN_FULL_GROUPS ->
          unless(!has(image.group(), TOMBSTONE), "a small map has a tombstone");
      case TABLES_ARE_BOUNDED, KEYS_ARE_IN_THEIR_TABLE, KEYS_ARE_REACHABLE, COUNTS_ADD_UP ->
          Optional.empty();
    };
  }

  private Optional<String> inTable(SwissImage image, int number) {
    Table table = image.tables().get(number);
    return switch (this) {
      case DIRECTORY_IS_WHOLE -> entries(image, number);
      case TABLES_ARE_BOUNDED -> size(table);
      case CONTROL_MATCHES_HASH -> inGroups(table, group -> controls(table.group(group)));
      case KEYS_ARE_IN_THEIR_TABLE -> inGroups(table, group -> strays(image, number, group));
      case KEYS_ARE_REACHABLE -> inGroups(table, group -> hidden(table, group));
      case TOMBSTONES_ARE_IN_FULL_GROUPS ->
          inGroups(
              table,
              group ->
                  unless(
                      !has(table.group(group), TOMBSTONE) || !has(table.group(group), EMPTY),
                      "has a tombstone beside an empty slot"));
      case COUNTS_ADD_UP -> counts(table);
    };
  }

  private static Optional<String> directory(SwissImage image) {
    int size = image.directory().size();
    if (size == 0) {
      return unless(image.depth() == 0, "has no entries at a depth of %d", image.depth());
    }
    int bits = image.depth() + image.shift();
    int deepest = image.tables().stream().mapToInt(Table::depth).max().orElse(0);
    return unless(
            image.depth() < Integer.SIZE && size == 1 << image.depth(),
            "has %d entries at a depth of %d",
            size,
            image.depth())
        .or(() -> unless(!image.directory().contains(SwissImage.NO_TABLE), "has a nil entry"))
        .or(
            () ->
                unless(
                    bits == Integer.SIZE || bits == Long.SIZE,
                    "has a shift of %d at a depth of %d",
                    image.shift(),
                    image.depth()))
        .or(
            () ->
                unless(
                    deepest == image.depth(),
                    "has a depth of %d, and its deepest table one of %d",
                    image.depth(),
                    deepest));
  }

  /** The directory itself is known to be in order. */
  private static Optional<String> entries(SwissImage image, int number) {
    Table table = image.tables().get(number);
    List<Integer> directory = image.directory();
    int wanted = 1 << (image.depth() - table.depth());
    int first = directory.indexOf(number);
    int last = directory.lastIndexOf(number);
    return unless(
            first % wanted == 0
                && last == first + wanted - 1
                && Collections.frequency(directory, number) == wanted,
            "has a depth of %d, but not just the run of %d entries that share its top bits",
            table.depth(),
            wanted)
        .or(
            () ->
                unless(
                    table.index() == first,
                    "starts at entry %d of the directory, but has the index %d",
                    first,
                    table.index()));
  }

  private static Optional<String> size(Table table) {
    return unless(
            table.slots().size() == table.capacity(),
            "has a capacity of %d that does not match its groups",
            table.capacity())
        .or(
            () ->
                unless(
                    Integer.bitCount(table.capacity()) == 1 && table.capacity() <= MAX_CAPACITY,
                    "has %d slots, want a power of two up to %d",
                    table.capacity(),
                    MAX_CAPACITY));
  }

  private static Optional<String> controls(List<Slot> group) {
    for (Slot slot : group) {
      if (isHashed(slot) && slot.control() != SwissImage.control(slot.hash())) {
        return Optional.of("has a control byte that is not the low seven bits of its key's hash");
      }
      if (!slot.isFull() && slot.control() != EMPTY && slot.control() != TOMBSTONE) {
        return Optional.of("has a control byte that is neither full, empty nor a tombstone");
      }
    }
    return Optional.empty();
  }

  private static Optional<String> strays(SwissImage image, int number, int group) {
    List<Integer> directory = image.directory();
    for (Slot slot : image.tables().get(number).group(group)) {
      long entry = image.depth() == 0 ? 0 : slot.hash() >>> image.shift();
      boolean selected =
          entry >= 0 && entry < directory.size() && directory.get((int) entry) == number;
      if (isHashed(slot) && !selected) {
        return Optional.of("holds a key whose hash selects another table");
      }
    }
    return Optional.empty();
  }

  private static Optional<String> hidden(Table table, int group) {
    for (Slot slot : table.group(group)) {
      for (int step = 0; isHashed(slot) && step < table.groups(); step++) {
        int passed = SwissImage.probe(slot.hash(), step, table.groups());
        if (passed == group) {
          break;
        }
        if (has(table.group(passed), EMPTY)) {
          return Optional.of("holds a key whose search stops at group " + passed);
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<String> counts(Table table) {
    long full = full(table.slots());
    int most = table.capacity() / GROUP_SLOTS * GROUP_LOAD;
    return unless(full == table.used(), "has %d full slots and counts %d", full, table.used())
        .or(
            () ->
                unless(
                    full + table.tombstones() + table.growthLeft() == most,
                    "has %d entries, %d tombstones and room for %d more, want %d in all",
                    full,
                    table.tombstones(),
                    table.growthLeft(),
                    most));
  }

  private static Optional<String> inGroups(Table table, IntFunction<Optional<String>> breach) {
    return first(table.groups(), n -> breach.apply(n).map(what -> "group " + n + " " + what));
  }

  private static Optional<String> first(int count, IntFunction<Optional<String>> breach) {
    return IntStream.range(0, count).mapToObj(breach).flatMap(Optional::stream).findFirst();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on this module's class path.
  private static Optional<String> unless(boolean holds, String breach, Object... figures) {
    return holds ? Optional.empty() : Optional.of(String.format(Locale.ROOT, breach, figures));
  }

  private static boolean isHashed(Slot slot) {
    return slot.isFull() && slot.reflexive();
  }

  private static boolean has(List<Slot> group, int control) {
    return group.stream().anyMatch(slot -> slot.control() == control);
  }

  private static long full(List<Slot> slots) {
    return slots.stream().filter(Slot::isFull).count();
  }
}
