package org.goconform.toolchains.batch;

import java.util.List;
import java.util.Optional;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Exit;

/** Builds and runs one Go file. Several threads call it at once, each with its own workspace. */
public interface Toolchain extends AutoCloseable {
  /**
   * Turns the source into the binary; an interpreter does nothing.
   *
   * @return a refusal, whose detail has the diagnostics with their {@code file:line}
   */
  Optional<Transcript> build(Workspace workspace);

  /**
   * Runs what was built, which may have been patched since the last run.
   *
   * @return the ways to read what it did, the likeliest first. There are several where the
   *     program's own text may look like the implementation's last words
   */
  List<Transcript> run(Workspace workspace, long seed, Markers markers);

  default Optional<Stress> stress() {
    return Optional.empty();
  }

  @Override
  default void close() {}

  /** The refusal, if any, in how a compiler ended. */
  static Optional<Transcript> refusal(Exit build) {
    if (build.succeeded()) {
      return Optional.empty();
    }
    return Optional.of(
        build.exceeded().isPresent()
            ? new Transcript("", Ending.TIMED_OUT, "the build " + build.complaint())
            : new Transcript("", Ending.REJECTED, build.complaint()));
  }

  /** Whether programs with this feature can share a file, and still do what they do alone. */
  default boolean batches(Feature feature) {
    return true;
  }
}
