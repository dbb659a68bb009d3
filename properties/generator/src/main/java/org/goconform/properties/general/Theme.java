package org.goconform.properties.general;

/** What one program dwells on. {@link Swarm} has the statements and types of each. */
enum Theme {
  /** Functions that call each other, and deferred calls. */
  CALLS,
  /** Captured variables, and variables that are given another value. */
  CLOSURES,
  /** Loops, and the ways out of them. */
  FLOW,
  /** Operands whose calls note their turn. */
  ORDER,
  /** Globals that are initialised from each other. */
  GLOBALS,
  /** Integers, guards and loops among other statements. */
  NUMBERS,
  /** Tiny functions of one expression, choice or store, each called on many inputs. */
  KERNELS,
  /** Such functions with guards and loops, from which a compiler proves facts. */
  PROOFS,
  /** Operations that panic for some inputs, and whose value nothing needs. */
  PANICS,
  /** Storage that outlives the round or the call that made it. */
  LIFETIMES,
  /** The loops and built-in calls on slices and arrays that compilers rewrite. */
  SEQUENCES,
  STRINGS,
  /** Aggregates that are copied, and assigned from their own parts. */
  COPIES,
  /** Maps, interfaces and pointers. */
  DATA,
  /** Subslices, pointers to arrays and unsafe pointers into one array. */
  VIEWS;

  boolean hasKernels() {
    return this == KERNELS || this == PROOFS;
  }
}
