package org.goconform.reference.machine;

import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Named;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A panic on its way up the call stack. */
public final class Panic extends RuntimeException {
  /** What is left open where a program looks into the message of a run-time panic. */
  public static final String TEXT = "the text of a run-time panic";

  private static final long serialVersionUID = 1;

  public final int line;

  /** Holds the argument of {@code panic}; null for a run-time panic, which has only its message. */
  private final transient @Nullable Place value;

  private boolean recovered;

  public Panic(String message, @Nullable Place value, int line) {
    super(message, null, false, false);
    this.value = value;
    this.line = line;
  }

  public boolean isRecovered() {
    return recovered;
  }

  public Value recover(Run run) {
    recovered = true;
    return value != null
        ? run.take(value)
        : run.memory.box(Named.RUNTIME_ERROR, run.strings.constant(String.valueOf(getMessage())));
  }
}
