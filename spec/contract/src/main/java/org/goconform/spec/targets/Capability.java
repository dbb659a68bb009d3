package org.goconform.spec.targets;

import java.util.EnumSet;
import java.util.Set;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Demands;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Measurement;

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
  INSTRUCTIONS,
  /** The target decides itself which values escape to the heap. */
  STACK;

  /** What a target must offer for {@code recover} and the directives in a program. */
  public static Set<Capability> neededBy(CheckedProgram program) {
    Demands demands = program.demands();
    Set<Capability> needs = EnumSet.noneOf(Capability.class);
    if (demands.recover()) {
      needs.add(RECOVER);
    }
    if (demands.collect()) {
      needs.add(COLLECT);
    }
    if (demands.buckets()) {
      needs.add(BUCKETS);
    }
    demands.measured().forEach(what -> needs.add(neededFor(what)));
    return needs;
  }

  /** What a target must offer for one directive. */
  public static Capability neededBy(Directive directive) {
    if (directive instanceof Directive.Measure measure) {
      return neededFor(measure.what());
    }
    return directive instanceof Directive.Collect ? COLLECT : BUCKETS;
  }

  private static Capability neededFor(Measurement what) {
    return switch (what) {
      case SIZE, ALIGN, OFFSET, ADDRESS -> LAYOUT;
      case HASH, SEED, BUCKETS, OLDBUCKETS, OVERFLOWS, GROUPS, TABLES, TOMBSTONES -> BUCKETS;
      case ALLOCATIONS, ALLOCATED, LIVE, CONCAT -> HEAP;
      case INSTRUCTIONS -> INSTRUCTIONS;
    };
  }
}
