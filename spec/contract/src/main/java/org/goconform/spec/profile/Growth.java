package org.goconform.spec.profile;

/** The capacity that {@code append} gives a slice on the heap when it has to move. */
public interface Growth {
  long capacity(
      long oldLength, long oldCapacity, long needed, long elementSize, boolean hasPointers);
}
