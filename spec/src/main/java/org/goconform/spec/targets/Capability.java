package org.goconform.spec.targets;

/** What some rules need and only some targets offer. */
public enum Capability {
  /**
   * The target decides control flow, evaluation order and arithmetic, rather than borrowing our
   * evaluator.
   */
  STATEMENTS,
  /** A program can recover from a run-time panic. */
  RECOVER,
  /** {@code //goconform:collect} runs a collector. */
  COLLECT,
  /** Map buckets can be read. */
  BUCKETS,
  /** Sizes, offsets and addresses can be measured. */
  LAYOUT,
  /** Allocations and live bytes can be counted. */
  HEAP,
  /** Machine instructions can be counted. */
  INSTRUCTIONS
}
