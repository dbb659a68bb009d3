package org.goconform.reference.eval;

import org.goconform.reference.hooks.Arbiter;
import org.goconform.reference.hooks.Budget;
import org.goconform.reference.hooks.Observer;
import org.goconform.reference.machine.Doubts;
import org.goconform.reference.machine.Run;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.jspecify.annotations.Nullable;

/** Runs programs with a target's word size and dialect of Go. */
public record Evaluator(TargetInfo target) {

  /**
   * How a run ended.
   *
   * @param line the statement at which it ended early, or 0
   */
  public record Result(Ending ending, String detail, int line) {}

  /**
   * Runs a program; with an arbiter, what Go leaves open is put to it rather than settled as gc
   * does.
   */
  public Result run(
      Executable program,
      GoRuntime runtime,
      Observer observer,
      @Nullable Arbiter arbiter,
      Budget budget) {
    Doubts doubts = program.doubting == null ? null : new Doubts(program.doubting.aliases);
    Run run = new Run(runtime, observer, arbiter, target, budget, doubts);
    Halt end = run.main(() -> program.start(run));
    return new Result(
        end.ending(),
        String.valueOf(end.getMessage()),
        end.ending() == Ending.RETURNED ? 0 : run.line);
  }
}
