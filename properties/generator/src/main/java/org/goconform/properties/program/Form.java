package org.goconform.properties.program;

/** A kind of statement. */
@FunctionalInterface
interface Form {
  /** Writes one such statement, or nothing if the variables at hand allow none. */
  void write(Draft draft);
}
