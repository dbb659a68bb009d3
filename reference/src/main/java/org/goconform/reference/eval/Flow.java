package org.goconform.reference.eval;

import org.goconform.spec.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** Where control goes after a statement. */
final class Flow {
  static final Flow NEXT = new Flow(null, false);
  static final Flow RETURN = new Flow(null, false);

  private final Stmt.@Nullable Label label;
  private final boolean continues;

  Flow(Stmt.@Nullable Label label, boolean continues) {
    this.label = label;
    this.continues = continues;
  }

  /** Whether a loop goes on to its next iteration after a body that ended so. */
  boolean repeats(Stmt.Label loop) {
    return this == NEXT || (continues && label == loop);
  }

  /** The flow after the labelled statement that this one leaves. */
  Flow leaving(Stmt.Label statement) {
    return label == statement ? NEXT : this;
  }
}
