package org.goconform.spec.runtime;

/** A run-time panic, which the program may recover from. The runtime stays usable. */
public final class RuntimePanic extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RuntimePanic(String message) {
    super(message, null, false, false);
  }
}
