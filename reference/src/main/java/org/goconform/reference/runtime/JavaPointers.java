package org.goconform.reference.runtime;

import java.math.BigInteger;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Pointers;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;

/**
 * Package unsafe. An {@code unsafe.Pointer} leads to the block that has the bytes, and a typed one
 * does too if the block holds that type there. Any other leads to a {@link View}.
 */
final class JavaPointers implements Pointers {
  private static final int PAGE = 4096;

  final Policy policy;
  final WordSize word;

  private final Shape.Table shapes;
  private final Heap heap;

  /** The blocks whose addresses the program has as integers. */
  private final NavigableMap<Long, Block> exposed = new TreeMap<>();

  /** The bytes of the strings that pointers lead into. */
  private final Map<Block, String> storage = new WeakHashMap<>();

  /** Where pointers lead that were made of a number that is no address. It reaches no byte. */
  private final Block nowhere = new Block(1, -1, false, null);

  JavaPointers(Shape.Table shapes, Heap heap, Policy policy) {
    this.shapes = shapes;
    this.heap = heap;
    this.policy = policy;
    this.word = shapes.layout.word();
  }

  static Halt undefined(String deed) {
    return new Halt(
        Ending.NOT_RUN,
        "through package unsafe the program " + deed + ", which Go does not define");
  }

  @Override
  public Value erase(Value pointer) {
    return pointer instanceof Data.Pointer to && to.block() instanceof View view
        ? new Data.Pointer(view.owner(), to.offset())
        : pointer;
  }

  @Override
  public Value cast(Type base, Value pointer) {
    return pointer instanceof Data.Pointer to && !holds(to, shapes.of(base), 1)
        ? new Data.Pointer(view(base, to), to.offset())
        : pointer;
  }

  @Override
  public long toInteger(Value pointer) {
    if (!(erase(pointer) instanceof Data.Pointer to)) {
      return 0;
    }
    long address = to.block().address + to.offset();
    if (to.block() != nowhere) {
      if (word == WordSize.BITS_32 && (address + to.block().size) >>> Integer.SIZE != 0) {
        throw new Halt(Ending.NOT_RUN, "the reference runtime has used up its 32-bit addresses");
      }
      to.block().use();
      exposed.put(to.block().address, to.block());
    }
    return address;
  }

  @Override
  public Value fromInteger(long address) {
    if (address == 0) {
      return Data.Nil.NIL;
    }
    if (!heap.spans(address)) {
      policy.leaveOpen("what becomes of a pointer to no variable");
      return new Data.Pointer(nowhere, address - nowhere.address);
    }
    Map.Entry<Long, Block> below = exposed.floorEntry(address);
    if (below == null) {
      throw undefined("makes a pointer to no variable");
    }
    return add(new Data.Pointer(below.getValue(), 0), address - below.getKey());
  }

  @Override
  public Value add(Value pointer, long bytes) {
    if (bytes == 0) {
      return pointer;
    }
    if (!(pointer instanceof Data.Pointer from) || from.block() == nowhere) {
      long address = toInteger(pointer) + bytes;
      return fromInteger(word == WordSize.BITS_32 ? address & 0xFFFF_FFFFL : address);
    }
    long offset = from.offset() + (word == WordSize.BITS_32 ? (int) bytes : bytes);
    if (offset < 0 || offset > Layout.HUGE || !from.block().reaches(offset)) {
      throw undefined("moves a pointer out of its variable");
    }
    if (offset >= from.block().written || !from.block().reaches(offset + 1)) {
      policy.leaveOpen("what becomes of a pointer past the end of its variable");
    }
    return new Data.Pointer(from.block(), offset);
  }

  @Override
  public Value slice(Type element, Value pointer, long length) {
    Shape shape = shapes.of(element);
    check("unsafe.Slice", pointer, length, shape.size);
    if (!(erase(pointer) instanceof Data.Pointer to)) {
      return Data.Slice.NIL;
    }
    Block block = holds(to, shape, length) ? to.block() : view(element, to);
    if (block instanceof View
        && !to.block().reaches(to.offset() + shapes.layout.size(element, length))) {
      policy.leaveOpen("what becomes of a slice that is longer than its variable");
    }
    return new Data.Slice(block, to.offset(), length, new Extent.Exact(length), 0);
  }

  @Override
  public Value sliceData(Type element, Value slice) {
    Data.Slice s = (Data.Slice) slice;
    if (s.isNil(policy)) {
      return Data.Nil.NIL;
    }
    return s.holds(1)
        ? new Data.Pointer(s.block(), s.offset())
        : cast(element, new Data.Pointer(heap.outside(0).holding(shapes.of(element)), 0));
  }

  @Override
  public Value string(Value pointer, long length) {
    check("unsafe.String", pointer, length, 1);
    return text(erase(pointer), length);
  }

  @Override
  public Value stringData(Value string) {
    Data.Text text = (Data.Text) string;
    if (text.length() == 0) {
      policy.leaveOpen("where the bytes of an empty string are");
    }
    if (text.block() instanceof Loan loan) {
      return cast(Basic.UINT8, new Data.Pointer(loan.lender, loan.start + text.offset()));
    }
    if (text.length() == 0) {
      return Data.Nil.NIL;
    }
    // A key that the judge has read from the output has no block of its own.
    Block block = text.block().isEmpty() ? heap.outside(text.storage().length()) : text.block();
    storage.put(block, text.storage());
    return cast(Basic.UINT8, new Data.Pointer(block, text.offset()));
  }

  /** The string at an {@code unsafe.Pointer}. */
  Value text(Value pointer, long length) {
    if (!(pointer instanceof Data.Pointer to) || length > Integer.MAX_VALUE) {
      if (length > 0) {
        throw undefined("makes a string that is longer than its variable");
      }
      return Data.Text.EMPTY;
    }
    if (length == 0) {
      return new Data.Text(Loan.of(to.block(), to.offset(), 0, policy), "", 0, 0);
    }
    if (to.offset() < 0 || !to.block().reaches(to.offset() + length)) {
      policy.leaveOpen("what becomes of a string that is longer than its variable");
      return new Data.Text(Loan.beyond(to.block(), to.offset()), "", 0, (int) length);
    }
    if (to.block().element == null) {
      return new Data.Text(to.block(), storage(to.block()), (int) to.offset(), (int) length);
    }
    if (length > Heap.LIMIT) {
      throw Heap.exhausted();
    }
    Shape each = shapes.of(Basic.UINT8);
    Block block = holds(to, each, length) ? to.block() : view(Basic.UINT8, to);
    StringBuilder bytes = new StringBuilder((int) length);
    for (long at = to.offset(); at < to.offset() + length; at++) {
      bytes.append((char) ((Value.Int) new Location(block, at, each, policy).load()).value());
    }
    heap.grow(length);
    return new Data.Text(
        Loan.of(to.block(), to.offset(), length, policy), bytes.toString(), 0, (int) length);
  }

  String storage(Block string) {
    return Objects.requireNonNull(storage.get(string));
  }

  View view(Type element, Data.Pointer at) {
    return new View(at.block(), shapes.of(element), at.offset(), this);
  }

  private void check(String function, Value pointer, long length, long size) {
    boolean legal = length >= 0 && length <= word.maxInt();
    if (legal && length > 0 && pointer == Data.Nil.NIL) {
      throw new RuntimePanic("runtime error: " + function + ": ptr is nil and len is not zero");
    }
    // A variable may lie anywhere but in the lowest page.
    boolean wild = erase(pointer) instanceof Data.Pointer to && to.block() == nowhere;
    BigInteger start = new BigInteger(Long.toUnsignedString(wild ? toInteger(pointer) : PAGE));
    BigInteger last =
        BigInteger.valueOf(length)
            .multiply(BigInteger.valueOf(size))
            .add(start)
            .subtract(BigInteger.ONE);
    if (legal && last.bitLength() > Byte.SIZE * word.bytes()) {
      policy.reliesOn(Custom.TOO_LARGE);
      legal = false;
    }
    if (!legal) {
      throw new RuntimePanic("runtime error: " + function + ": len out of range");
    }
  }

  /** Whether the block's own cells hold so many values of the shape there. */
  private static boolean holds(Data.Pointer at, Shape wanted, long count) {
    Shape shape = at.block().element;
    if (shape == null || shape.size == 0 || wanted.size == 0 || count > Layout.HUGE / wanted.size) {
      return shape != null && wanted.size == 0;
    }
    long bytes = count * wanted.size;
    long offset = at.offset();
    if (!at.block().reaches(offset + bytes)) {
      return false;
    }
    while (!shape.type.equals(wanted.type)) {
      offset %= shape.size;
      int part = 0;
      while (part + 1 < shape.parts.length && shape.offsets[part + 1] <= offset) {
        part++;
      }
      if (!shape.isAggregate() || shape.parts[part].size == 0) {
        return false;
      }
      boolean isArray = shape.type instanceof ArrayType;
      offset -= isArray ? 0 : shape.offsets[part];
      if (offset + bytes > (isArray ? shape : shape.parts[part]).size) {
        return false;
      }
      shape = shape.parts[part];
    }
    return offset % shape.size == 0;
  }
}
