package org.goconform.reference.runtime;

import java.util.Arrays;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** The runtime's own values. Two that are {@code equals} cannot be told apart by any program. */
sealed interface Data extends Value
    permits Data.Nil, Data.Pointer, Data.Boxed, Data.Text, Data.Slice, Data.Aggregate, Channel {
  /** A nil pointer, map, channel or interface. */
  enum Nil implements Data {
    NIL
  }

  /** A pointer. */
  record Pointer(Block block, long offset) implements Data {
    @Override
    public boolean equals(Object other) {
      return other instanceof Pointer it
          && block.owner() == it.block.owner()
          && offset == it.offset;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(block.address + offset);
    }
  }

  /** An interface that is not nil. */
  record Boxed(Type type, Value value) implements Data {}

  /** A string header: a pointer into bytes that never change, and a length. */
  record Text(Block block, String storage, int offset, int length) implements Data {
    static final Text EMPTY = new Text(new Block(0, 0, false, null), "", 0, 0);

    @Override
    public String storage() {
      if (block instanceof Loan loan) {
        loan.use();
      }
      return storage;
    }

    String bytes() {
      return storage().substring(offset, offset + length);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Text text
          && length == text.length
          && storage().regionMatches(offset, text.storage(), text.offset, length);
    }

    @Override
    public int hashCode() {
      return bytes().hashCode();
    }
  }

  /** A slice header: a pointer, a length, and a capacity of {@code extent} less {@code skipped}. */
  record Slice(Block block, long offset, long length, Extent extent, long skipped) implements Data {
    static final Slice NIL = new Slice(new Block(0, 0, false, null), 0, 0, new Extent.Exact(0), 0);

    /** What appending nothing to nil gives. */
    static Slice customaryNil() {
      Block block = new Block(0, 0, false, null);
      block.nilByCustom = Custom.NOTHING_TO_NIL;
      return new Slice(block, 0, 0, NIL.extent, 0);
    }

    boolean hasNoArray() {
      return block.address == 0;
    }

    /** Whether it is nil, where the program can tell. */
    boolean isNil(Policy policy) {
      // Once an element has been appended, the array is surely there.
      if (block.nilByCustom != null && (hasNoArray() || block.written == 0)) {
        policy.reliesOn(block.nilByCustom);
      }
      return hasNoArray();
    }

    boolean holds(long count) {
      return count <= length || (skipped + count > 0 && extent.atLeast(skipped + count));
    }

    boolean fits(long count) {
      return count <= length || (skipped + count > 0 && extent.fits(skipped + count));
    }

    Slice withLength(long newLength) {
      return new Slice(block, offset, newLength, extent, skipped);
    }
  }

  /** An array or a struct, as the cells of a {@link Block}. */
  final class Aggregate implements Data {
    static final Aggregate ZERO = new Aggregate(Block.EMPTY);

    final Value[] cells;

    Aggregate(Value[] cells) {
      this.cells = cells;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Aggregate that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(cells);
    }
  }
}
