package org.goconform.spec.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Receives the parts of a node. One that passes itself on to each part walks the whole tree. */
public abstract class Parts {
  protected abstract void take(IrNode part);

  /** Receives a function that a node names. Its body is no part of the node. */
  protected void mention(Function function) {}

  /** Whether the rest of a list is of no interest. */
  protected boolean isDone() {
    return false;
  }

  /** Adds a part, unless it is left out. */
  public final Parts add(@Nullable IrNode part) {
    if (part != null) {
      take(part);
    }
    return this;
  }

  public final Parts add(List<? extends IrNode> parts) {
    for (int i = 0; i < parts.size() && !isDone(); i++) {
      take(parts.get(i));
    }
    return this;
  }

  public final Parts add(Function function) {
    mention(function);
    return this;
  }
}
