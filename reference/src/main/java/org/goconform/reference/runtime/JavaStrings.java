package org.goconform.reference.runtime;

import java.util.ArrayList;
import java.util.List;
import org.goconform.reference.values.Values;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Strings;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Value;

/** Strings: a pointer and a length, over bytes that substrings share. */
final class JavaStrings implements Strings {
  private final Heap heap;
  private final Policy policy;
  private final JavaSlices slices;

  JavaStrings(Heap heap, Policy policy, JavaSlices slices) {
    this.heap = heap;
    this.policy = policy;
    this.slices = slices;
  }

  @Override
  public Value constant(String bytes) {
    return new Data.Text(heap.outside(bytes.length()), bytes, 0, bytes.length());
  }

  @Override
  public String bytes(Value string) {
    return ((Data.Text) string).bytes();
  }

  @Override
  public long length(Value string) {
    return ((Data.Text) string).length();
  }

  @Override
  public int byteAt(Value string, long index) {
    Data.Text text = (Data.Text) string;
    Location.checkIndex(index, text.length());
    return text.storage().charAt(text.offset() + (int) index);
  }

  @Override
  public Value slice(Value string, Bounds bounds) {
    Data.Text text = (Data.Text) string;
    long low = bounds.low();
    long high = bounds.high().orElse(text.length());
    if (low < 0 || low > high || high > text.length()) {
      throw JavaSlices.outOfRange(bounds, high, high <= text.length(), "length " + text.length());
    }
    return new Data.Text(
        text.block(), text.storage(), text.offset() + (int) low, (int) (high - low));
  }

  @Override
  public Value concat(List<Value> parts) {
    return concat(parts, 0);
  }

  /** Joins strings, in a buffer of the caller's if they fit there. */
  Value concat(List<Value> parts, int bufferBytes) {
    long length = 0;
    for (Value part : parts) {
      length += length(part);
    }
    if (length > Heap.LIMIT) {
      throw Heap.exhausted();
    }
    StringBuilder joined = new StringBuilder((int) length);
    for (Value part : parts) {
      if (length(part) == length) {
        return part;
      }
      joined.append(bytes(part));
    }
    return length <= bufferBytes ? constant(joined.toString()) : onHeap(joined.toString());
  }

  @Override
  public int compare(Value left, Value right) {
    return bytes(left).compareTo(bytes(right));
  }

  @Override
  public Value fromInteger(long n) {
    return onHeap(Utf8.encode(n));
  }

  @Override
  public Value fromBytes(Value slice) {
    StringBuilder bytes = new StringBuilder();
    slices.integers(Basic.UINT8, slice, n -> bytes.append((char) n));
    return onHeap(bytes.toString());
  }

  @Override
  public Value fromRunes(Value slice) {
    StringBuilder bytes = new StringBuilder();
    slices.integers(Basic.INT32, slice, n -> bytes.append(Utf8.encode(n)));
    return onHeap(bytes.toString());
  }

  @Override
  public Value toBytes(Value string) {
    Value bytes = slices.converted(Basic.UINT8, length(string));
    slices.copyString(bytes, string);
    return bytes;
  }

  @Override
  public Value toRunes(Value string) {
    Data.Text text = (Data.Text) string;
    List<Value> runes = new ArrayList<>();
    range(
        string,
        (offset, rune) -> {
          if (rune == Utf8.REPLACEMENT
              && !text.storage().startsWith(Utf8.encode(rune), text.offset() + (int) offset)) {
            policy.reliesOn(Custom.INVALID_RUNES);
          }
          return runes.add(Values.of(rune));
        });
    Value slice = slices.converted(Basic.INT32, runes.size());
    for (int i = 0; i < runes.size(); i++) {
      slices.element(Basic.INT32, slice, i).store(runes.get(i));
    }
    return slice;
  }

  @Override
  public void range(Value string, RuneVisitor visitor) {
    Data.Text text = (Data.Text) string;
    int end = text.offset() + text.length();
    int at = text.offset();
    while (at < end) {
      Utf8.Rune rune = Utf8.decode(text.storage(), at, end);
      at = visitor.visit(at - (long) text.offset(), rune.value()) ? at + rune.width() : end;
    }
  }

  private Value onHeap(String bytes) {
    return new Data.Text(heap.allocate(bytes.length(), null), bytes, 0, bytes.length());
  }
}
