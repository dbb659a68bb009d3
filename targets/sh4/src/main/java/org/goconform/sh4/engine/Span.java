package org.goconform.sh4.engine;

/**
 * The bytes that a region reaches from one pointer, so that a single check covers all the accesses.
 * A method is written twice: first to let its spans grow, then with their checks complete.
 */
final class Span {
  /** Further from the first access than this, an access starts a span of its own. */
  private static final int REACH = 1024;

  /** The offset from the pointer of the first access, and its size, to which it must be aligned. */
  final int first;

  final int alignment;

  /** Offsets from the pointer. */
  int from;

  int to;
  boolean written;

  /** On which sides of the code its stores are expected. See {@link Node#zones}. */
  int zones;

  /** Holds the address of {@code from}. */
  int local;

  Span(int first, int alignment) {
    this.first = first;
    this.alignment = alignment;
    from = first;
    to = first + alignment;
  }

  int length() {
    return to - from;
  }

  boolean admits(int offset, int size) {
    return size <= alignment
        && (offset - first) % size == 0
        && Math.abs((long) (offset - first)) < REACH;
  }

  void include(int offset, int size, boolean write) {
    from = first + Math.min(from - first, (offset - first) & -alignment);
    to = first + Math.max(to - first, offset - first + size);
    written |= write;
  }
}
