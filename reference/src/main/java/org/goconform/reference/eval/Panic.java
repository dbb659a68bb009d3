package org.goconform.reference.eval;

import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Named;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A panic on its way up the call stack. */
public final class Panic extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int line;

  /** Holds the argument of {@code panic}; null for a run-time panic, which has only its message. */
  private final transient @Nullable Place value;

  private boolean recovered;

  Panic(String message, @Nullable Place value, int line) {
    super(message, null, false, false);
    this.value = value;
    this.line = line;
  }

  boolean isRecovered() {
    return recovered;
  }

  Value recover(Run run) {
    recovered = true;
    return value != null
        ? run.take(value)
        : run.memory.box(Named.RUNTIME_ERROR, run.strings.constant(String.valueOf(getMessage())));
  }
}
