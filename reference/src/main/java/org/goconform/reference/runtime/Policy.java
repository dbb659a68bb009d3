package org.goconform.reference.runtime;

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
   * Notes that the run relies on something that gc and gccgo agree on and the specification does
   * not say.
   */
  void customary(String what);
}
