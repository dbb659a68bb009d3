package org.goconform.reference.runtime;

import org.goconform.spec.values.Value;

/**
 * Another block, seen as a row of values of a type that it does not hold, or not that far. It has
 * no cells: each access is checked and translated, so the owner's cells keep their own types.
 */
final class View extends Block {
  private final Block owner;
  private final Shape seenAs;
  private final JavaPointers pointers;

  /** One of the values starts at {@code origin}. Offsets are the owner's. */
  View(Block owner, Shape seenAs, long origin, JavaPointers pointers) {
    super(owner.address, owner.size, owner.onHeap, owner.extent);
    this.owner = owner;
    this.seenAs = seenAs;
    this.origin = origin;
    this.pointers = pointers;
    written = Long.MAX_VALUE;
  }

  @Override
  Block owner() {
    return owner;
  }

  @Override
  Value get(long offset) {
    Value[] found = new Value[1];
    Leaves.within(
        seenAs,
        origin,
        offset,
        offset + 1,
        (leaf, at) -> found[0] = load(at, leaf.size).get(leaf, at));
    return found[0];
  }

  @Override
  Value[] read(long offset, long count) {
    Pieces pieces = load(offset, count);
    Value[] values = new Value[(int) count];
    Leaves.within(
        seenAs,
        origin,
        offset,
        offset + count,
        (leaf, at) -> values[(int) (at - offset)] = pieces.get(leaf, at));
    return values;
  }

  @Override
  void set(long offset, long width, Value value) {
    write(offset, width, new Value[] {value}, 0);
  }

  @Override
  void copy(long offset, long count, Block source, long from) {
    check(offset, count);
    if (source.holdsSpare(from, from + count)) {
      pointers.policy.reliesOn(Custom.SPARE_IS_ZERO);
    }
    write(offset, count, source.read(from, count), 0);
  }

  @Override
  void write(long offset, long count, Value[] source, long from) {
    if (count == 0) {
      return;
    }
    check(offset, count);
    Shape held = owner.element;
    if (held == null) {
      throw JavaPointers.undefined("writes to the bytes of a string");
    }
    Pieces pieces = new Pieces(pointers, offset, count);
    gather(held, offset, count, pieces);
    Leaves.within(
        seenAs,
        origin,
        offset,
        offset + count,
        (leaf, at) -> {
          long cell = from + at - offset;
          pieces.put(leaf, at, cell < source.length ? source[(int) cell] : null);
        });
    Leaves.within(
        held,
        0,
        offset,
        offset + count,
        (leaf, at) -> owner.set(at, leaf.size, pieces.get(leaf, at)));
  }

  private Pieces load(long offset, long count) {
    check(offset, count);
    if (owner.holdsSpare(offset, offset + count)) {
      pointers.policy.reliesOn(Custom.SPARE_IS_ZERO);
    }
    Pieces pieces = new Pieces(pointers, offset, count);
    if (owner.element != null) {
      gather(owner.element, offset, count, pieces);
    } else {
      for (long at = offset; at < offset + count; at++) {
        pieces.putByte(at, pointers.storage(owner).charAt((int) at));
      }
    }
    return pieces;
  }

  private void gather(Shape held, long offset, long count, Pieces pieces) {
    Leaves.within(
        held, 0, offset, offset + count, (leaf, at) -> pieces.put(leaf, at, owner.get(at)));
  }

  private void check(long offset, long count) {
    if (count > 0 && (offset < 0 || !owner.reaches(offset + count))) {
      throw JavaPointers.undefined("reaches outside a variable");
    }
    if (count > Heap.LIMIT / Long.BYTES) {
      throw Heap.exhausted();
    }
  }
}
