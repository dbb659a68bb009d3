package org.goconform.reference.runtime;

import java.util.List;
import java.util.function.LongConsumer;
import org.goconform.reference.values.Values;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;

/** Slices: a pointer, a length and a capacity, over arrays that subslices share. */
final class JavaSlices implements Slices {
  private static final long ADDRESS_SPACE_32 = 0xFFFF_FFFFL;
  private static final long ADDRESS_SPACE_64 = 1L << 48;

  private final Shape.Table shapes;
  private final Heap heap;
  private final Policy policy;
  private final WordSize word;

  JavaSlices(Shape.Table shapes, Heap heap, Policy policy) {
    this.shapes = shapes;
    this.heap = heap;
    this.policy = policy;
    this.word = shapes.layout.word();
  }

  /** Names the last bound that is wrong, as gc does. The limit is such as {@code length 3}. */
  static RuntimePanic outOfRange(Bounds bounds, long high, boolean fits, String limit) {
    boolean full = bounds.max().isPresent();
    long last = bounds.max().orElse(high);
    long low = bounds.low();
    String shown;
    if (last < 0 || !fits) {
      shown = (full ? "[::" : "[:") + last + (last < 0 ? "]" : "] with " + limit);
    } else if (high < 0 || high > last) {
      shown = "[:" + high + ":" + (high < 0 ? "" : last) + "]";
    } else {
      shown = "[" + low + ":" + (low < 0 ? "" : high) + (full ? ":]" : "]");
    }
    return new RuntimePanic("runtime error: slice bounds out of range " + shown);
  }

  @Override
  public Value make(Type element, long length, long capacity) {
    if (length < 0
        || length > capacity
        || capacity > word.maxInt()
        || isTooLarge(element, capacity)) {
      throw new RuntimePanic(
          "runtime error: makeslice: "
              + (length < 0 || length == capacity ? "len" : "cap")
              + " out of range");
    }
    Shape shape = shapes.of(element);
    return new Data.Slice(
        heap.allocate(capacity * shape.size, null).holding(shape),
        0,
        length,
        new Extent.Exact(capacity),
        0);
  }

  @Override
  public long length(Type element, Value slice) {
    return ((Data.Slice) slice).length();
  }

  @Override
  public long capacity(Type element, Value slice) {
    Data.Slice s = (Data.Slice) slice;
    return s.extent().exact() - s.skipped();
  }

  @Override
  public Place element(Type element, Value slice, long index) {
    Data.Slice s = (Data.Slice) slice;
    Location.checkIndex(index, s.length());
    Shape shape = shapes.of(element);
    return new Location(s.block(), s.offset() + index * shape.size, shape, policy);
  }

  @Override
  public Value slice(Type element, Value slice, Bounds bounds) {
    return slice(element, (Data.Slice) slice, bounds, "capacity ");
  }

  private Value slice(Type element, Data.Slice s, Bounds bounds, String limit) {
    long low = bounds.low();
    long high = bounds.high().orElse(s.length());
    long max = bounds.max().orElse(high);
    if (low < 0 || low > high || high > max || !s.holds(max)) {
      // The estimate settles nothing about the capacity, and the text of a panic is not judged.
      long room = Math.max(s.length(), s.extent().estimate() - s.skipped());
      throw outOfRange(bounds, high, max <= room, limit + room);
    }
    long offset = s.offset() + low * shapes.of(element).size;
    return bounds.max().isPresent()
        ? new Data.Slice(s.block(), offset, high - low, new Extent.Exact(max - low), 0)
        : new Data.Slice(s.block(), offset, high - low, s.extent(), s.skipped() + low);
  }

  @Override
  public Value sliceArray(ArrayType type, Place array, Bounds bounds) {
    Location at = (Location) array;
    return slice(
        type.element(),
        new Data.Slice(at.block(), at.offset(), type.length(), new Extent.Exact(type.length()), 0),
        bounds,
        "length ");
  }

  @Override
  public Value append(Type element, Value slice, List<Value> values) {
    Data.Slice longer = extend(element, (Data.Slice) slice, values.size());
    long first = longer.length() - values.size();
    for (int i = 0; i < values.size(); i++) {
      element(element, longer, first + i).store(values.get(i));
    }
    return longer;
  }

  @Override
  public Value appendSlice(Type element, Value slice, Value more) {
    Data.Slice to = (Data.Slice) slice;
    Data.Slice from = (Data.Slice) more;
    Data.Slice longer = extend(element, to, from.length());
    move(shapes.of(element).size, longer, to.length(), from, from.length());
    return longer;
  }

  @Override
  public Value appendString(Value bytes, Value string) {
    Data.Slice to = (Data.Slice) bytes;
    Data.Text text = (Data.Text) string;
    Data.Slice longer = extend(Basic.UINT8, to, text.length());
    write(longer, to.length(), text, text.length());
    return longer;
  }

  @Override
  public long copy(Type element, Value to, Value from) {
    long count = Math.min(length(element, to), length(element, from));
    move(shapes.of(element).size, (Data.Slice) to, 0, (Data.Slice) from, count);
    return count;
  }

  @Override
  public long copyString(Value bytes, Value string) {
    Data.Text text = (Data.Text) string;
    int count = (int) Math.min(length(Basic.UINT8, bytes), text.length());
    write((Data.Slice) bytes, 0, text, count);
    return count;
  }

  @Override
  public Value toArrayPointer(ArrayType type, Value slice) {
    Data.Slice s = (Data.Slice) slice;
    if (s.length() < type.length()) {
      throw new RuntimePanic(
          "runtime error: cannot convert slice with length "
              + s.length()
              + " to array or pointer to array with length "
              + type.length());
    }
    return s.isNil(policy) ? Data.Nil.NIL : new Data.Pointer(s.block(), s.offset());
  }

  /** A new slice for the bytes or runes of a string. */
  Value converted(Basic element, long length) {
    Extent extent = policy.converted(length);
    Shape shape = shapes.of(element);
    Block block = heap.allocate(extent.estimate() * shape.size, extent).holding(shape);
    if (length == 0) {
      block.nilByCustom = element == Basic.UINT8 ? Custom.EMPTY_BYTES : Custom.EMPTY_RUNES;
    }
    return new Data.Slice(block, 0, length, extent, 0);
  }

  void integers(Basic element, Value slice, LongConsumer consumer) {
    long length = length(element, slice);
    if (length > Heap.LIMIT) {
      throw Heap.exhausted();
    }
    for (long i = 0; i < length; i++) {
      consumer.accept(((Value.Int) element(element, slice, i).load()).value());
    }
  }

  /**
   * The slice with room for more elements: in the same array if they fit, and otherwise in a new
   * one.
   */
  private Data.Slice extend(Type element, Data.Slice slice, long more) {
    if (more == 0 && slice.hasNoArray()) {
      return Data.Slice.customaryNil();
    }
    if (more > word.maxInt() - slice.length()) {
      policy.reliesOn(Custom.LENGTH_OVERFLOW);
      throw tooLong();
    }
    long needed = slice.length() + more;
    Block old = slice.block();
    // This counts for earlier choices about the array. The one that follows is not affected by it.
    old.use();
    if (slice.fits(needed)) {
      return slice.withLength(needed);
    }
    if (isTooLarge(element, needed)) {
      throw tooLong();
    }
    Shape shape = shapes.of(element);
    long size = shape.size;
    long capacity = Math.max(slice.length(), slice.extent().estimate() - slice.skipped());
    Extent extent =
        policy.grown(slice.length(), capacity, needed, size, Layout.hasPointers(element));
    long bytes = shapes.layout.size(element, extent.estimate());
    long end = slice.offset() + slice.length() * size;
    if (old.written == end && slice.extent().givesUp(slice.length())) {
      Block successor = heap.takeOver(old, slice.offset() + bytes, extent).holding(shape);
      successor.origin = slice.offset();
      return new Data.Slice(successor, slice.offset(), needed, extent, 0);
    }
    Block block = heap.allocate(bytes, extent).holding(shape);
    if (size * slice.length() > 0) {
      block.copy(0, slice.length() * size, old, slice.offset());
    }
    return new Data.Slice(block, 0, needed, extent, 0);
  }

  private void move(long size, Data.Slice to, long at, Data.Slice from, long count) {
    if (count * size > 0) {
      from.block().use();
      to.block().copy(to.offset() + at * size, count * size, from.block(), from.offset());
    }
  }

  private static void write(Data.Slice to, long at, Data.Text text, int count) {
    for (int i = count - 1; i >= 0; i--) {
      to.block().set(to.offset() + at + i, 1, Values.of(text.storage().charAt(text.offset() + i)));
    }
  }

  boolean isTooLarge(Type element, long count) {
    long bytes = shapes.layout.size(element, count);
    if (bytes > (word == WordSize.BITS_32 ? ADDRESS_SPACE_32 : ADDRESS_SPACE_64)) {
      policy.reliesOn(Custom.TOO_LARGE);
      return true;
    }
    return policy.refuses(bytes);
  }

  private static RuntimePanic tooLong() {
    return new RuntimePanic("runtime error: growslice: len out of range");
  }
}
