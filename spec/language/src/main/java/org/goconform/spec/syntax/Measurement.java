package org.goconform.spec.syntax;

/** What {@code //goconform:measure} can ask, by the lower-case name of the constant. */
public enum Measurement {
  /** {@code size(x)}: the bytes that a variable of x's type takes. */
  SIZE,
  /** {@code align(x)}: the alignment of x's type. */
  ALIGN,
  /** {@code offset(x, i)}: where field number i of the struct x starts. */
  OFFSET,
  /**
   * {@code address(x)}: where a string, slice or pointer points, good until the next allocation.
   */
  ADDRESS,
  /** {@code hash(m, k)}: the 32-bit hash that the non-nil map m gives the key k. */
  HASH,
  /** {@code seed(m)}: the map's 32-bit hash seed. */
  SEED,
  /** {@code buckets(m)}: the size of the current bucket array, or 0 before there is one. */
  BUCKETS,
  /** {@code oldbuckets(m)}: how many old buckets still wait to be evacuated. */
  OLDBUCKETS,
  /** {@code overflows(m)}: the overflow buckets chained to the current array. */
  OVERFLOWS,
  /** {@code groups(m)}: the groups of a Swiss map, in all its tables. */
  GROUPS,
  /** {@code tables(m)}: the tables of a Swiss map, of which a small one has none. */
  TABLES,
  /** {@code tombstones(m)}: the slots of a Swiss map that are marked as deleted. */
  TOMBSTONES,
  /** {@code allocations()}: heap allocations so far. */
  ALLOCATIONS,
  /** {@code allocated()}: the bytes that they asked for, without the allocator's own overhead. */
  ALLOCATED,
  /** {@code live()}: the heap bytes in use after a collection, overhead included. */
  LIVE,
  /**
   * {@code concat(a, b)}: the heap allocations of {@code a + b} where the result does not escape.
   */
  CONCAT,
  /** {@code instructions()}: machine instructions that operations on data have taken so far. */
  INSTRUCTIONS
}
