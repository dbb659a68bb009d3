package org.goconform.spec.targets;

import java.util.List;
import org.goconform.spec.Program;

/** An implementation of Go that runs programs. */
public interface Target extends AutoCloseable {
  TargetInfo info();

  /**
   * Runs each program from a fresh state and gives one transcript for each, in order. What one
   * program does is never an exception and never affects another. Several threads may call this at
   * once.
   *
   * @param seed fixes the target's own random choices, where it lets them be fixed
   */
  List<Transcript> run(List<Program> programs, long seed);

  @Override
  default void close() {}
}
