package org.goconform.spec.types;

/** The width of {@code int} and of a pointer. */
public enum WordSize {
  BITS_32,
  BITS_64;

  public int bytes() {
    return this == BITS_32 ? 4 : 8;
  }

  public int bits() {
    return 8 * bytes();
  }

  /** The largest {@code int}. */
  public long maxInt() {
    return this == BITS_32 ? Integer.MAX_VALUE : Long.MAX_VALUE;
  }
}
