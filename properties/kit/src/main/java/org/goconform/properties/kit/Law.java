package org.goconform.properties.kit;

/** What must hold of a program's outcome. It runs later, on another thread, once per target. */
@FunctionalInterface
public interface Law {
  /** Asks nothing beyond what the judge asks of every program. */
  Law NONE = outcome -> {};

  /** Throws an {@link AssertionError} when the law is broken. */
  void verify(Outcome outcome);
}
