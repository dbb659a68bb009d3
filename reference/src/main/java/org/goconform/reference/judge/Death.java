package org.goconform.reference.judge;

import java.util.Optional;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.reference.runtime.Custom;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** Judges a run that did not build, crashed, ran out of memory or did not end. */
final class Death {
  /** Work that no target needs its whole time or instruction budget for. */
  private static final long SURELY_IN_TIME = 200_000;

  /** The heap of a target whose profile states none. */
  private static final long ASSUMED_HEAP_BYTES = 16 << 20;

  /** How much more memory than the live data a collector may need. */
  private static final int HEADROOM = 3;

  private Death() {}

  /** The verdict on the ending alone, by a whole legal run. */
  static Judgement judgement(Case subject, Attempt run) {
    Transcript transcript = subject.transcript;
    Transcript legal = run.transcript();
    Ending ending = transcript.ending();
    if (ending == Ending.REJECTED) {
      return new Judgement(
          Kind.VIOLATION,
          Fault.REJECTED,
          0,
          Mismatch.withCause(transcript, "did not build"),
          legal);
    }
    Optional<String> excuse = excuse(subject, run);
    if (excuse.isPresent()) {
      return Judgement.undecided(excuse.get(), legal);
    }
    Console.Difference difference = run.console.difference();
    int line =
        transcript.line() != 0 ? transcript.line() : difference != null ? difference.line() : 0;
    Fault fault =
        ending == Ending.CRASHED
            ? Fault.CRASH
            : ending == Ending.TIMED_OUT ? Fault.TIMEOUT : Fault.OUT_OF_MEMORY;
    String how =
        fault == Fault.CRASH
            ? "crashed"
            : fault == Fault.TIMEOUT ? "did not end" : "ran out of memory";
    Judgement died =
        new Judgement(Kind.VIOLATION, fault, line, Mismatch.withCause(transcript, how), legal);
    return custom(subject, run).map(died::byCustom).orElse(died);
  }

  /** Whether a run has come far enough for the target to die without breaking the language. */
  static boolean mayHaveCome(Case subject, Attempt run) {
    return subject.transcript.ending() != Ending.TIMED_OUT
        && (excuse(subject, run).isPresent() || custom(subject, run).isPresent());
  }

  private static Optional<String> excuse(Case subject, Attempt run) {
    Ending ending = subject.transcript.ending();
    if (ending == Ending.CRASHED && run.beyondLimits) {
      return Optional.of("an allocation beyond the target's limit");
    }
    if (ending == Ending.OUT_OF_MEMORY
        && (run.beyondLimits
            || HEADROOM * (run.heap.peakBytes() + run.heap.largeBytes())
                >= heapBytes(subject.target))) {
      return Optional.of("more memory than the target has");
    }
    if (ending == Ending.TIMED_OUT
        && (run.mayBeEndless || run.work() + subject.sourceLength > SURELY_IN_TIME)) {
      return Optional.of("more time than the target is given");
    }
    return run.gaveUp() ? Optional.of(run.obstacle()) : Optional.empty();
  }

  private static Optional<Custom> custom(Case subject, Attempt run) {
    Ending ending = subject.transcript.ending();
    if (ending != Ending.TIMED_OUT && run.fatalCustom != null) {
      return Optional.of(run.fatalCustom);
    }
    boolean needsCollector =
        HEADROOM * run.heap.allocatedBytes()
            >= Math.min(ASSUMED_HEAP_BYTES, heapBytes(subject.target));
    return ending == Ending.OUT_OF_MEMORY && needsCollector
        ? Optional.of(Custom.COLLECTION)
        : Optional.empty();
  }

  private static long heapBytes(TargetInfo target) {
    return target.profile().map(profile -> profile.limits().heapBytes()).orElse(ASSUMED_HEAP_BYTES);
  }
}
