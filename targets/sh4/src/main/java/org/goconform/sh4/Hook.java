package org.goconform.sh4;

/** Java code that takes the place of a guest function. */
@FunctionalInterface
public interface Hook {
  /**
   * Does the function's work. It may call into the guest again, and an exception from it unwinds to
   * the caller of {@link Board#call}.
   *
   * @return the value for R0
   */
  int call(Board board);
}
