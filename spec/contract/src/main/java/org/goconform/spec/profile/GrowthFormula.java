package org.goconform.spec.profile;

/**
 * Growth as data. A small slice multiplies its capacity by {@code factor}; a large one adds {@code
 * (capacity + addend) / divisor}. A slice that needs more than {@code factor} times its capacity
 * gets what it needs. Elements of size zero never have spare capacity.
 *
 * @param threshold a slice below this size is small
 * @param byLength whether that size is the old length rather than the old capacity
 * @param repeats whether a large slice adds again until it fits, rather than take what it needs
 */
public record GrowthFormula(
    long factor,
    long threshold,
    boolean byLength,
    long addend,
    long divisor,
    boolean repeats,
    SizeClasses rounding)
    implements Growth {

  /** No allocator serves more, and sums of such sizes cannot overflow. */
  private static final long HUGE_BYTES = 1L << 52;

  @Override
  public long capacity(
      long oldLength, long oldCapacity, long needed, long elementSize, boolean hasPointers) {
    if (elementSize == 0 || needed > HUGE_BYTES / elementSize) {
      return needed;
    }
    long elements = beforeRounding(oldLength, oldCapacity, needed);
    return rounding.roundUp(elements * elementSize, hasPointers) / elementSize;
  }

  private long beforeRounding(long oldLength, long oldCapacity, long needed) {
    long multiplied = oldCapacity * factor;
    if (needed > multiplied || (byLength ? oldLength : oldCapacity) < threshold) {
      return Math.max(multiplied, needed);
    }
    long capacity = oldCapacity;
    do {
      capacity += Math.max(1, (capacity + addend) / divisor);
    } while (repeats && capacity < needed);
    return Math.max(capacity, needed);
  }
}
