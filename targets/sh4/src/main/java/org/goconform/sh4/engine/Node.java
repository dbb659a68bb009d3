package org.goconform.sh4.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step in the flow graph of a region. Sets of registers are bit masks. */
final class Node {
  /** What a node does. */
  enum Kind {
    /** Does the {@link Effect} of an instruction; for a computed branch, saves its target. */
    EFFECT,
    /** Has the interpreter do one instruction, and goes on. */
    INTERPRET,
    /** Does a run of division steps at once. */
    DIVIDE,
    /** Goes to the first successor if T is 0, and to the second if it is 1. */
    TEST,
    /** Goes to the successor whose case equals the saved target, or else to the last. */
    SWITCH,
    /** Calls the saved target, and goes on when control comes back to {@code pc}. */
    CALL,
    /** Does nothing. */
    LABEL,
    /** Leaves the region for {@code pc}. */
    EXIT,
    /** Leaves the region for the saved target. */
    EXIT_TO_TARGET,
    /** Leaves the region, and has the interpreter do the instruction at {@code pc}. */
    BAIL
  }

  final Kind kind;

  /**
   * The instruction to start again from if this step fails. For a delay slot that is the branch.
   */
  final int pc;

  final List<Node> successors = new ArrayList<>();
  int word;
  @Nullable Division division;
  int[] cases = {};

  /** How many instructions are complete after this step that were not before. */
  int completes;

  /** On which sides of the code the instruction has stored, as in {@link Profile#accesses}. */
  int zones;

  int reads;
  int writes;

  /** Registers that code outside the region may read and write during this step. */
  int shares;

  int predecessors;

  /** How often the interpreter came here by a branch. */
  int arrivals;

  /** The arrivals here, or else those at the start of the run that this step is in. */
  int heat;

  boolean startsLoop;

  /** The registers that the innermost loop around this step keeps in locals. */
  int kept;

  /** Those of them that it writes. */
  int keptAndWritten;

  /** Registers that this step or a later one may read before they change or are shared. */
  int live;

  /** Registers that this step or a later one may read or write before they are shared. */
  int touched;

  Node(Kind kind, int pc) {
    this.kind = kind;
    this.pc = pc;
    shares =
        switch (kind) {
          case CALL, EXIT, EXIT_TO_TARGET, BAIL -> -1;
          default -> 0;
        };
  }

  /** Adds a successor, and returns it. */
  Node then(Node next) {
    successors.add(next);
    next.predecessors++;
    return next;
  }
}
