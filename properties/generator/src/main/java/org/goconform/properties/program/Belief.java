package org.goconform.properties.program;

/**
 * What the generator takes a value to be. It steers indexes and indirections away from a panic, or
 * towards one; a wrong belief only makes a program that panics, which is as good a test.
 *
 * @param length of a slice or string; of a pointer or map it is 0 when that is nil
 * @param hollow whether the parts of the value may be nil or empty
 */
record Belief(int length, boolean hollow) {
  static final Belief ZERO = new Belief(0, true);
  static final Belief FULL = new Belief(2, false);

  Belief withLength(int other) {
    return new Belief(other, hollow);
  }

  /** The belief about a part, for want of a better one. */
  Belief part() {
    return hollow ? ZERO : FULL;
  }

  /** The belief about a pointer to this value. */
  Belief pointer() {
    return new Belief(FULL.length, !isFull());
  }

  /** The belief after parts of the value have been removed or set to zero. */
  Belief hollowed() {
    return new Belief(length, true);
  }

  boolean isFull() {
    return !hollow && length >= FULL.length;
  }

  /** What holds of a value that is either of the two. */
  Belief or(Belief other) {
    return new Belief(Math.min(length, other.length), hollow || other.hollow);
  }
}
