package org.goconform.reference.runtime;

/**
 * The number of elements that an array has room for. The judge learns it only as far as a program
 * shows it.
 */
public interface Extent {
  boolean atLeast(long count);

  /**
   * As {@link #atLeast}, for an append, which shows the answer only through later uses of the
   * array.
   */
  default boolean fits(long count) {
    return atLeast(count);
  }

  long exact();

  /** A likely value, which commits to nothing. */
  long estimate();

  /** Called when the array's contents or address are used. */
  default void used() {}

  /**
   * Whether the elements may be handed to a longer array, since the old one is not expected to be
   * used again.
   */
  default boolean givesUp(long length) {
    return false;
  }

  /** A known number. */
  record Exact(long exact) implements Extent {
    @Override
    public boolean atLeast(long count) {
      return count <= exact;
    }

    @Override
    public long estimate() {
      return exact;
    }
  }
}
