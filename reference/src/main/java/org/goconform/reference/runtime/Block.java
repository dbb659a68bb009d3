package org.goconform.reference.runtime;

import java.util.Arrays;
import org.goconform.spec.runtime.Value;
import org.jspecify.annotations.Nullable;

/**
 * One variable or backing array. It has a cell for each byte, and a number, header or pointer sits
 * in the cell of its first byte. A cell that is null or past the end holds a zero, so untouched
 * memory costs nothing.
 */
final class Block {
  static final Value[] EMPTY = {};

  final long address;
  final long size;
  final boolean onHeap;

  /** Null unless this is an array from {@code append} or a conversion. */
  final @Nullable Extent extent;

  /** The bytes from here on are spare capacity that nothing has written yet. */
  long written;

  Value[] cells = EMPTY;

  Block(long address, long size, boolean onHeap, @Nullable Extent extent) {
    this.address = address;
    this.size = size;
    this.onHeap = onHeap;
    this.extent = extent;
    this.written = extent == null ? Long.MAX_VALUE : 0;
  }

  void use() {
    if (extent != null) {
      extent.used();
    }
  }

  @Nullable Value get(long offset) {
    use();
    return offset < cells.length ? cells[(int) offset] : null;
  }

  void set(long offset, long width, Value value) {
    use();
    reserve(offset + 1);
    cells[(int) offset] = value;
    written = Math.max(written, offset + width);
  }

  Value[] read(long offset, long count) {
    use();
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
    written = Math.max(written, offset + count);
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
