package org.goconform.reference.runtime;

import java.util.Arrays;
import org.goconform.reference.values.Doubt;
import org.goconform.reference.values.Values;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.UnsafePointer;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of little-endian memory, into which values are put as one type and from which they are
 * taken as another. A value is cut into the numbers and pointers that gc and gccgo make it of.
 */
final class Pieces {
  /** How far a leaf may stick out of the stretch: no leaf is longer than a slice header. */
  private static final int MARGIN = 24;

  /** The part of a value that starts at {@code start}. A null {@code leaf} is a plain byte. */
  private record Piece(@Nullable Shape leaf, long leafStart, Value value, long start, int width) {
    /** Which word of a header, or which half of a complex number. */
    int position() {
      return (int) (start - leafStart) / width;
    }
  }

  private final JavaPointers pointers;
  private final int word;
  private final long first;

  /** For each byte, the piece that it belongs to; null for padding. */
  private final @Nullable Piece[] bytes;

  Pieces(JavaPointers pointers, long offset, long count) {
    this.pointers = pointers;
    word = pointers.word.bytes();
    first = offset - MARGIN;
    bytes = new Piece[(int) count + 2 * MARGIN];
  }

  void putByte(long at, int value) {
    bytes[(int) (at - first)] = new Piece(null, at, Values.of(value), at, 1);
  }

  /** A null value is zero. */
  void put(Shape leaf, long at, @Nullable Value value) {
    int width = width(leaf);
    for (long start = at; start < at + leaf.size; start += width) {
      int index = (int) (start - first);
      Piece piece = new Piece(leaf, at, value == null ? leaf.zero : value, start, width);
      Arrays.fill(bytes, index, index + width, piece);
    }
  }

  Value get(Shape leaf, long at) {
    Piece head = piece(at);
    if (head.leaf != null && head.leaf.type.equals(leaf.type) && isWhole(head, at, leaf.size)) {
      return head.value;
    }
    if (leaf.type == Basic.STRING) {
      return pointers.text(pointer(at), length(at + word));
    }
    if (leaf.type instanceof Basic basic) {
      return number(basic, at, width(leaf));
    }
    if (leaf.type instanceof PointerType typed) {
      return pointers.cast(typed.base(), pointer(at));
    }
    if (leaf.type instanceof SliceType slice) {
      return slice(slice.element(), at);
    }
    if (leaf.type == UnsafePointer.TYPE) {
      return pointer(at);
    }
    for (long start = at; start < at + leaf.size; start += word) {
      if (pointer(start) != Data.Nil.NIL) {
        throw JavaPointers.undefined("takes a pointer for a " + leaf.type);
      }
    }
    return leaf.zero;
  }

  private int width(Shape leaf) {
    if (leaf.type instanceof Basic basic && basic != Basic.STRING) {
      return (int) leaf.size / (basic.isComplex() ? 2 : 1);
    }
    return word;
  }

  /** Whether these bytes are all of the value that the piece is of, and of no other. */
  @SuppressWarnings("ReferenceEquality")
  private boolean isWhole(Piece head, long at, long size) {
    for (long i = at; i < at + size; i++) {
      Piece piece = piece(i);
      if (piece.leafStart != at || piece.leaf != head.leaf || piece.value != head.value) {
        return false;
      }
    }
    return true;
  }

  private Piece piece(long at) {
    Piece piece = bytes[(int) (at - first)];
    if (piece == null) {
      throw JavaPointers.undefined("takes the padding of a struct for data");
    }
    return piece;
  }

  /** The piece that is just these bytes, if there is one. */
  @SuppressWarnings("ReferenceEquality")
  private @Nullable Piece exactly(long at, int width) {
    Piece piece = piece(at);
    for (int i = 1; i < width; i++) {
      if (piece(at + i) != piece) {
        return null;
      }
    }
    return piece.start == at && piece.width == width ? piece : null;
  }

  private Value number(Basic type, long at, int width) {
    if (type.isComplex()) {
      return new Value.Complex(real(at, width), real(at + width, width));
    }
    if (type.isFloat()) {
      return real(at, width);
    }
    long bits = bits(at, width);
    if (type == Basic.BOOL) {
      if (bits > 1) {
        throw JavaPointers.undefined("takes " + bits + " for a bool");
      }
      return Value.Bool.of(bits == 1);
    }
    int unused = Long.SIZE - Byte.SIZE * width;
    return Values.of(type.isSigned() ? bits << unused >> unused : bits);
  }

  private Value.Real real(long at, int width) {
    Piece piece = exactly(at, width);
    if (piece != null && part(piece) instanceof Value.Real same) {
      return same;
    }
    long bits = bits(at, width);
    return new Value.Real(
        width == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits));
  }

  private static Value part(Piece piece) {
    if (piece.value instanceof Doubt doubt) {
      throw doubt.computed();
    }
    if (piece.value instanceof Value.Complex z) {
      return piece.position() == 0 ? z.realPart() : z.imaginaryPart();
    }
    return piece.value;
  }

  private long bits(long at, int width) {
    Piece whole = width == word ? exactly(at, width) : null;
    if (whole != null && pointer(whole) instanceof Data.Pointer to && !to.block().isEmpty()) {
      pointers.policy.leaveOpen("an address");
      return pointers.toInteger(to);
    }
    long bits = 0;
    boolean ordered = false;
    for (int i = 0; i < width; i++) {
      Piece piece = piece(at + i);
      long all = bits(piece);
      long one = (all >>> (Byte.SIZE * (at + i - piece.start))) & 0xFF;
      bits |= one << (Byte.SIZE * i);
      ordered |= all != 0;
    }
    if (ordered && exactly(at, width) == null) {
      pointers.policy.leaveOpen("the order of the bytes in a number");
    }
    return bits;
  }

  private long bits(Piece piece) {
    Value value = part(piece);
    if (value instanceof Value.Int n) {
      return n.value();
    }
    if (value instanceof Value.Bool) {
      return value == Value.Bool.TRUE ? 1 : 0;
    }
    if (value instanceof Value.Real real) {
      if (Double.isNaN(real.value()) || real.spread() != null) {
        pointers.policy.leaveOpen("the bits of a NaN, or of a float that was rounded");
      }
      return piece.width == Float.BYTES
          ? Float.floatToRawIntBits((float) real.value())
          : Double.doubleToRawLongBits(real.value());
    }
    if (value instanceof Data.Text text && piece.position() == 1) {
      return text.length();
    }
    if (value instanceof Data.Slice slice && piece.position() > 0) {
      return piece.position() == 1 ? slice.length() : slice.extent().exact() - slice.skipped();
    }
    if (pointer(piece) != Data.Nil.NIL
        || (value instanceof Data.Text text && text.block().address != 0)) {
      throw JavaPointers.undefined("takes a part of a pointer, or one to nothing, for a number");
    }
    return 0;
  }

  private long length(long at) {
    long length = bits(at, word);
    if (length < 0 || length > pointers.word.maxInt()) {
      throw JavaPointers.undefined("makes a header with a negative length");
    }
    return length;
  }

  private Value pointer(long at) {
    Piece piece = exactly(at, word);
    Value pointer = piece == null ? null : pointer(piece);
    if (pointer != null) {
      return pointer;
    }
    long address = bits(at, word);
    if (address != 0) {
      pointers.policy.leaveOpen("an address");
    }
    return pointers.fromInteger(address);
  }

  /** Null for a piece that is a number. */
  private @Nullable Value pointer(Piece piece) {
    Value value = part(piece);
    if (value instanceof Data.Text) {
      return piece.position() == 0 ? pointers.erase(pointers.stringData(value)) : null;
    }
    if (value instanceof Data.Slice made && made.block() instanceof View view) {
      // A header that is filled in word by word has its pointer before its capacity.
      return piece.position() == 0 ? new Data.Pointer(view.owner(), made.offset()) : null;
    }
    Type type = piece.leaf == null ? Basic.UINT8 : piece.leaf.type;
    if (type instanceof SliceType slice) {
      return piece.position() == 0
          ? pointers.erase(pointers.sliceData(slice.element(), value))
          : null;
    }
    if (value instanceof Data.Pointer) {
      return pointers.erase(value);
    }
    if (value == Data.Nil.NIL || value == Value.Func.NIL) {
      return Data.Nil.NIL;
    }
    if (type instanceof Basic) {
      return null;
    }
    throw JavaPointers.undefined("looks inside a " + type);
  }

  private Value slice(Type element, long at) {
    Value data = pointer(at);
    long length = length(at + word);
    Piece last = exactly(at + 2L * word, word);
    // A capacity that is only passed on stays as open as it is.
    Data.Slice room =
        last != null && last.value instanceof Data.Slice slice && last.position() == 2
            ? slice
            : new Data.Slice(
                Data.Slice.NIL.block(), 0, 0, new Extent.Exact(length(at + 2L * word)), 0);
    if (data == Data.Nil.NIL && (length > 0 || room.holds(1))) {
      throw JavaPointers.undefined("gives a nil slice a length or a capacity");
    }
    if (!room.holds(length)) {
      pointers.policy.leaveOpen("what becomes of a slice that is longer than its capacity");
    }
    return data instanceof Data.Pointer to
        ? new Data.Slice(
            pointers.view(element, to), to.offset(), length, room.extent(), room.skipped())
        : Data.Slice.NIL;
  }
}
