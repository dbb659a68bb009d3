package org.goconform.guest.inspect;

import java.util.List;
import java.util.function.Consumer;
import org.goconform.guest.machine.RuntimeCall;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;

/** A target whose runtime lies in an emulated machine, where all that it does can be seen. */
public interface Guest extends Target {
  /**
   * Runs one program, and reports each call that it makes into the runtime.
   *
   * @throws CannotRun unless {@link #canTrace}
   */
  Transcript watch(Program program, long seed, Consumer<RuntimeCall> calls);

  boolean canTrace();

  /** The linked file in which a program runs. */
  byte[] elf(Program program);

  /** Records from now on which of the runtime's instructions run. */
  RuntimeCoverage cover();

  /** Whether the runtime is a user's own. */
  boolean isArchive();

  /** Runs one program, and gives {@code lines} each call that it makes into the runtime. */
  default Transcript trace(Program program, long seed, Consumer<String> lines) {
    return watch(program, seed, call -> lines.accept(call.text()));
  }

  @Override
  default List<String> callsBehind(Program program, long seed, String output, int wrongAt) {
    LatestCalls calls = new LatestCalls(wrongAt);
    // A run that prints something else does not show the fault, so its calls explain nothing.
    return canTrace() && watch(program, seed, calls).output().equals(output)
        ? calls.lines()
        : List.of();
  }
}
