package org.goconform.spec.targets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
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

  /** Runs the same programs several times, which a compiler can do with one build. */
  default List<List<Transcript>> repeat(List<Program> programs, int times, long seed) {
    return IntStream.range(0, times).mapToObj(time -> run(programs, seed + time)).toList();
  }

  /** Whether the seed fixes all that a program does here, the order of its maps included. */
  default boolean isRepeatable() {
    return false;
  }

  /**
   * The one program that {@link #run} makes of several, if it does. It is the reproducer of a fault
   * that shows only in a batch.
   */
  default Optional<Program> joined(List<Program> programs) {
    return Optional.empty();
  }

  /**
   * The same compiler with a runtime that is known to be right, where this target is about its
   * runtime. What fails there too is the compiler's fault. It is closed with this target.
   */
  default Optional<Target> control() {
    return Optional.empty();
  }

  /**
   * The calls into the runtime that led to a wrong byte of a program's output, one a line, where
   * the target can see them.
   */
  default List<String> callsBehind(Program program, long seed, String output, int wrongAt) {
    return List.of();
  }

  /**
   * This target with one part of its optimiser turned off, by the flags that do so. They tell where
   * a fault lies, and close with this target.
   */
  default Map<String, Target> variants() {
    return Map.of();
  }

  @Override
  default void close() {}
}
