package org.goconform.spec.ir;

import org.goconform.spec.targets.Capability;

/** What {@code //goconform:measure} can ask, by the lower-case name of the constant. */
public enum Measurement {
  /** {@code size(x)}: the bytes that a variable of x's type takes. */
  SIZE(Capability.LAYOUT),
  /** {@code align(x)}: the alignment of x's type. */
  ALIGN(Capability.LAYOUT),
  /** {@code offset(x, i)}: where field number i of the struct x starts. */
  OFFSET(Capability.LAYOUT),
  /**
   * {@code address(x)}: where a string, slice or pointer points, good until the next allocation.
   */
  ADDRESS(Capability.LAYOUT),
  /** {@code hash(m, k)}: the 32-bit hash that the non-nil map m gives the key k. */
  HASH(Capability.BUCKETS),
  /** {@code seed(m)}: the map's 32-bit hash seed. */
  SEED(Capability.BUCKETS),
  /** {@code buckets(m)}: the size of the current bucket array, or 0 before there is one. */
  BUCKETS(Capability.BUCKETS),
  /** {@code oldbuckets(m)}: how many old buckets still wait to be evacuated. */
  OLDBUCKETS(Capability.BUCKETS),
  /** {@code overflows(m)}: the overflow buckets chained to the current array. */
  OVERFLOWS(Capability.BUCKETS),
  /** {@code allocations()}: heap allocations so far. */
  ALLOCATIONS(Capability.HEAP),
  /** {@code allocated()}: the bytes that they asked for, without the allocator's own overhead. */
  ALLOCATED(Capability.HEAP),
  /** {@code live()}: the heap bytes in use after a collection, overhead included. */
  LIVE(Capability.HEAP),
  /**
   * {@code concat(a, b)}: the heap allocations of {@code a + b} where the result does not escape.
   */
  CONCAT(Capability.HEAP),
  /** {@code instructions()}: machine instructions that operations on data have taken so far. */
  INSTRUCTIONS(Capability.INSTRUCTIONS);

  private final Capability needs;

  Measurement(Capability needs) {
    this.needs = needs;
  }

  public Capability needs() {
    return needs;
  }
}
