package org.goconform.reference.runtime;

import org.goconform.reference.values.Doubt;
import org.goconform.spec.types.MapType;

/** What Go leaves to the implementation. A profile fixes it; the judge follows a target. */
public interface Policy {
  /** The capacity of the array that {@code append} moves a slice to. */
  Extent grown(long length, long capacity, long needed, long elementSize, boolean hasPointers);

  /** The capacity of a slice made from a string. */
  Extent converted(long length);

  MapStore newMap(MapType type, long hint, Keys keys, Heap heap);

  /** Whether pointers to two variables of size zero are equal. */
  boolean zeroSizeVariablesCoincide();

  /** Whether an allocation is refused with a panic although the address space could hold it. */
  boolean refuses(long bytes);

  /**
   * Notes that what happens next rests on a custom, and says whether this run does without it. Only
   * a judge's run does.
   */
  default boolean doubts(Custom custom) {
    return false;
  }

  /** Notes that the value in the making rests on a custom, and so may be a {@link Doubt}. */
  default void reliesOn(Custom custom) {
    if (doubts(custom)) {
      throw custom.excusesDeath() ? Doubt.OR_PANIC : Doubt.ANY;
    }
  }

  /** Whether this run panics where custom does not, or the reverse. */
  default boolean departsFrom(Custom custom) {
    return false;
  }

  /** Whether a negative size hint panics, as the specification had it before Go 1.19. */
  default boolean refusesNegativeHint() {
    return false;
  }

  /** Notes that the run takes one of more legal ways than can be tried. */
  default void leaveOpen(String what) {}
}
