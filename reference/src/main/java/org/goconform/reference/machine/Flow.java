package org.goconform.reference.machine;

import org.goconform.spec.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** Where control goes after a statement. */
public final class Flow {
  public static final Flow NEXT = new Flow(null, false);
  public static final Flow RETURN = new Flow(null, false);

  private final Stmt.@Nullable Label label;
  private final boolean continues;

  public Flow(Stmt.@Nullable Label label, boolean continues) {
    this.label = label;
    this.continues = continues;
  }

  /** Whether a loop goes on to its next iteration after a body that ended so. */
  public boolean repeats(Stmt.Label loop) {
    return this == NEXT || (continues && label == loop);
  }

  /** The flow after the labelled statement that this one leaves. */
  public Flow leaving(Stmt.Label statement) {
    return label == statement ? NEXT : this;
  }
}
