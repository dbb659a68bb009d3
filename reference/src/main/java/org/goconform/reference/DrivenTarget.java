package org.goconform.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.goconform.reference.eval.Evaluator;
import org.goconform.reference.eval.Executable;
import org.goconform.reference.hooks.Budget;
import org.goconform.spec.Program;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** A target made of our evaluator and a runtime that holds the data. */
public final class DrivenTarget implements Target {
  /** Opens a fresh runtime for each run. It may be called from several threads at once. */
  public interface Runtimes {
    GoRuntime open(CheckedProgram program, long seed);
  }

  private final TargetInfo info;
  private final Runtimes runtimes;
  private final Evaluator evaluator;

  public DrivenTarget(TargetInfo info, Runtimes runtimes) {
    this.info = info;
    this.runtimes = runtimes;
    this.evaluator = new Evaluator(info);
  }

  @Override
  public TargetInfo info() {
    return info;
  }

  @Override
  public boolean isRepeatable() {
    return true;
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    List<Transcript> transcripts = new ArrayList<>(programs.size());
    for (Program program : programs) {
      transcripts.add(run(program, seed, Budget.USUAL));
    }
    return transcripts;
  }

  /** Runs one program for at most so many loop iterations and calls. */
  public Transcript run(Program program, long seed, long steps) {
    return run(program, seed, steps, new Recorder());
  }

  /** Runs one program with a new recorder, which the caller can look at meanwhile. */
  public Transcript run(Program program, long seed, Recorder recorder) {
    return run(program, seed, Budget.USUAL, recorder);
  }

  private Transcript run(Program program, long seed, long steps, Recorder recorder) {
    CheckedProgram checked = program.checked(info.word());
    // The text picks the runtime's seed, so a program behaves alike wherever it stands in a run.
    long own = new SplittableRandom(seed ^ ((long) program.codeHash() << Integer.SIZE)).nextLong();
    try (GoRuntime runtime = runtimes.open(checked, own)) {
      return recorder.transcript(
          evaluator.run(
              Executable.of(checked, info.word()), runtime, recorder, null, new Budget(steps)));
    } catch (Halt halt) {
      return new Transcript("", halt.ending(), String.valueOf(halt.getMessage()));
    }
  }
}
