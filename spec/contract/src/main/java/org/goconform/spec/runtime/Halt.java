package org.goconform.spec.runtime;

import org.goconform.spec.targets.Ending;

/** The end of a program that it cannot recover from, such as a fault or exhausted memory. */
public final class Halt extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Ending ending;

  public Halt(Ending ending, String detail) {
    super(detail, null, false, false);
    this.ending = ending;
  }

  public Ending ending() {
    return ending;
  }
}
