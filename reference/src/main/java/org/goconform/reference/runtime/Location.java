package org.goconform.reference.runtime;

import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.values.Value;

/** A place: so many bytes into a block. */
final class Location implements Place {
  private final Block block;
  private final long offset;
  private final Shape shape;
  private final Policy policy;

  Location(Block block, long offset, Shape shape, Policy policy) {
    this.block = block;
    this.offset = offset;
    this.shape = shape;
    this.policy = policy;
  }

  static void checkIndex(long index, long length) {
    if (index < 0 || index >= length) {
      throw new RuntimePanic(
          "runtime error: index out of range ["
              + index
              + (index < 0 ? "]" : "] with length " + length));
    }
  }

  Block block() {
    return block;
  }

  long offset() {
    return offset;
  }

  @Override
  public Value load() {
    if (block.holdsSpare(offset, offset + shape.size)) {
      policy.reliesOn(Custom.SPARE_IS_ZERO);
    }
    if (shape.isAggregate()) {
      return new Data.Aggregate(block.read(offset, shape.size));
    }
    Value value = block.get(offset);
    return value == null ? shape.zero : value;
  }

  @Override
  public void store(Value value) {
    if (value instanceof Data.Aggregate aggregate) {
      block.write(offset, shape.size, aggregate.cells, 0);
    } else {
      block.set(offset, shape.size, value);
    }
  }

  @Override
  public Place field(int position) {
    return new Location(block, offset + shape.offsets[position], shape.parts[position], policy);
  }

  @Override
  public Place element(long index) {
    checkIndex(index, ((ArrayType) shape.type).length());
    return new Location(block, offset + index * shape.parts[0].size, shape.parts[0], policy);
  }

  @Override
  public Value address() {
    return new Data.Pointer(block, offset);
  }
}
