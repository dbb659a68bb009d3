package org.goconform.reference.runtime;

import java.util.Arrays;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * One variable or backing array. It has a cell for each byte, and a number, header or pointer sits
 * in the cell of its first byte. A cell that is null or past the end holds a zero, so untouched
 * memory costs nothing.
 */
sealed class Block permits View, Loan {
  static final Value[] EMPTY = {};

  final long address;
  final long size;
  final boolean onHeap;

  /** Null unless this is an array from {@code append} or a conversion. */
  final @Nullable Extent extent;

  /** The bytes from here on are spare capacity that nothing has written yet. */
  long written;

  /** Bounds on the earlier bytes that still hold what spare capacity held. */
  private long spareFrom;

  private long spareTo;

  Value[] cells = EMPTY;

  /** What the cells hold, once or repeated. Null for the bytes of a string, which has no cells. */
  @Nullable Shape element;

  /** Where the elements start that the extent counts. */
  long origin;

  /** The strings that {@code unsafe.String} has made of these bytes. */
  Loan.@Nullable Book loans;

  @Nullable Watcher watcher;

  /** For an array with no elements: the custom that decides whether a slice of it is nil. */
  @Nullable Custom nilByCustom;

  Block(long address, long size, boolean onHeap, @Nullable Extent extent) {
    this.address = address;
    this.size = size;
    this.onHeap = onHeap;
    this.extent = extent;
    this.written = extent == null ? Long.MAX_VALUE : 0;
  }

  Block holding(Shape shape) {
    element = shape;
    return this;
  }

  /** The block that has the bytes. */
  Block owner() {
    return this;
  }

  /** Whether it takes up no memory, and so may have the address of another. */
  boolean isEmpty() {
    return size == 0 && extent == null;
  }

  /** Whether it is at least this many bytes long. */
  boolean reaches(long end) {
    if (extent == null || element == null || element.size == 0) {
      return end <= size;
    }
    return end <= written || extent.atLeast((end - origin + element.size - 1) / element.size);
  }

  void use() {
    if (extent != null) {
      extent.used();
    }
  }

  @Nullable Value get(long offset) {
    use();
    reads(offset, offset + 1);
    return offset < cells.length ? cells[(int) offset] : null;
  }

  void set(long offset, long width, Value value) {
    use();
    reserve(offset + 1);
    cells[(int) offset] = value;
    wrote(offset, offset + width);
  }

  /** Whether some of these bytes hold what only custom says is zero. */
  boolean holdsSpare(long from, long to) {
    return from < to && (to > written || Math.max(from, spareFrom) < Math.min(to, spareTo));
  }

  /** Copies bytes from a block, and with them which of them are spare. */
  void copy(long offset, long count, Block source, long from) {
    if (source instanceof View) {
      write(offset, count, source.read(from, count), 0);
      return;
    }
    long end = from + count;
    source.reads(from, end);
    boolean spare = source.holdsSpare(from, end);
    long first =
        source.spareFrom < source.spareTo && from < source.spareTo
            ? source.spareFrom
            : source.written;
    long last = end > source.written ? end : Math.min(end, source.spareTo);
    write(offset, count, source.cells, from);
    if (spare) {
      addSpare(offset + Math.max(0, first - from), offset + last - from);
    }
  }

  private void reads(long from, long to) {
    if (watcher != null && from < to) {
      watcher.access(from, to, false);
    }
  }

  private void wrote(long from, long to) {
    if (watcher != null && from < to) {
      watcher.access(from, to, true);
    }
    if (loans != null) {
      loans.wrote(from, to);
    }
    if (from > written) {
      addSpare(written, from);
    } else if (spareFrom < spareTo) {
      spareFrom = from <= spareFrom ? Math.max(spareFrom, to) : spareFrom;
      spareTo = to >= spareTo ? Math.min(spareTo, from) : spareTo;
    }
    written = Math.max(written, to);
  }

  private void addSpare(long from, long to) {
    boolean none = spareFrom >= spareTo;
    spareFrom = none ? from : Math.min(spareFrom, from);
    spareTo = none ? to : Math.max(spareTo, to);
  }

  /** Takes the contents of a block that is never used again. */
  void takeOver(Block old) {
    cells = old.cells;
    written = old.written;
    spareFrom = old.spareFrom;
    spareTo = old.spareTo;
    old.cells = EMPTY;
  }

  Value[] read(long offset, long count) {
    use();
    reads(offset, offset + count);
    return offset >= cells.length
        ? EMPTY
        : Arrays.copyOfRange(cells, (int) offset, (int) Math.min(cells.length, offset + count));
  }

  /**
   * Writes {@code count} cells, of which those beyond the source's end are zero. The two may
   * overlap.
   */
  void write(long offset, long count, Value[] source, long from) {
    use();
    int present = (int) Math.max(0, Math.min(count, source.length - from));
    if (present > 0) {
      reserve(offset + present);
      System.arraycopy(source, (int) from, cells, (int) offset, present);
    }
    if (offset + present < cells.length) {
      Arrays.fill(
          cells, (int) offset + present, (int) Math.min(cells.length, offset + count), null);
    }
    wrote(offset, offset + count);
  }

  private void reserve(long length) {
    if (length > cells.length) {
      if (length > Heap.LIMIT) {
        throw Heap.exhausted();
      }
      long ample = Math.max(2L * cells.length, 64);
      cells =
          Arrays.copyOf(
              cells, (int) Math.max(length, length > size ? ample : Math.min(size, ample)));
    }
  }
}
