package org.goconform.spec.runtime;

/** The memory and runtime of a driven target, for one run of one program on one thread. */
public interface GoRuntime extends AutoCloseable {
  Memory memory();

  Strings strings();

  Slices slices();

  Maps maps();

  Interfaces interfaces();

  Channels channels();

  Pointers pointers();

  Probes probes();

  /** Whether the calls of several goroutines may take turns, each with regions of its own. */
  default boolean hasGoroutines() {
    return false;
  }

  /** Called when the program has ended, however it ended. */
  @Override
  default void close() {}
}
