package org.goconform.reference.judge;

import java.util.Objects;
import java.util.Optional;
import org.goconform.reference.Recorder;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.Program;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;

/** Decides whether some legal run of a program gives a target's transcript. */
public final class Judge {
  /**
   * How many runs are tried before the judge gives up, and how many steps they may take together.
   */
  private static final int MAX_RUNS = 4096;

  private static final long MAX_STEPS = 2_000_000;

  private final CheckedProgram program;
  private final int length;
  private final TargetInfo target;
  private final Transcript transcript;

  private Mode closestMode = Mode.GUESS;
  private Trail closestTrail = new Trail();
  private long closest = -1;
  private boolean refused;
  private @Nullable String open;

  private Judge(Program program, TargetInfo target, Transcript transcript) {
    this.program = program.checked(target.word());
    this.length = program.source().length();
    this.target = target;
    this.transcript = transcript;
  }

  public static Judgement judge(Program program, TargetInfo target, Transcript transcript) {
    if (transcript.ending() == Ending.NOT_RUN) {
      return new Judgement(
          Kind.UNDECIDED, Judgement.Fault.NONE, transcript.line(), transcript.detail(), transcript);
    }
    return new Judge(program, target, transcript).judge();
  }

  private Judgement judge() {
    if (isAccepted()) {
      return refused
          ? new Judgement(
              Kind.UNDECIDED,
              Judgement.Fault.NONE,
              0,
              "the program is beyond a limit of the target's",
              transcript)
          : new Judgement(Kind.CONFORMS, Judgement.Fault.NONE, 0, "", transcript);
    }
    Recorder recorder = new Recorder();

    Attempt whole;
    try {
      whole =
          new Attempt(target, transcript, closestMode, closestTrail.rewound(), recorder)
              .run(program);
    } catch (OpenExtent.StillInUse used) {
      recorder = new Recorder();
      whole =
          new Attempt(target, transcript, Mode.SEARCH_AND_COPY, closestTrail.rewound(), recorder)
              .run(program);
    }
    return new Verdict(
            target,
            transcript,
            length,
            whole,
            recorder.transcript(Objects.requireNonNull(whole.result)),
            Optional.ofNullable(open))
        .judgement();
  }

  private boolean isAccepted() {
    Trail trail = new Trail();
    Attempt guess = attempt(Mode.GUESS, trail);
    if (guess.accepts()) {
      return true;
    }
    // No legal run crashes or hangs, so there is nothing to search for.
    boolean endedLegally =
        transcript.ending() == Ending.RETURNED || transcript.ending() == Ending.PANICKED;
    if (!endedLegally || guess.gaveUp() || !(guess.guessed || trail.advance())) {
      return false;
    }
    try {
      return search(Mode.SEARCH);
    } catch (OpenExtent.StillInUse used) {
      return search(Mode.SEARCH_AND_COPY);
    }
  }

  private boolean search(Mode mode) {
    Trail trail = new Trail();
    long steps = 0;
    for (int runs = 0; runs < MAX_RUNS && (steps < MAX_STEPS || runs < 2); runs++) {
      Attempt attempt = attempt(mode, trail);
      if (attempt.accepts()) {
        return true;
      }
      if (!trail.advance()) {
        return false;
      }
      steps += attempt.work();
    }
    open = "more unprinted capacities and map orders than the judge can try";
    return false;
  }

  private Attempt attempt(Mode mode, Trail trail) {
    Attempt attempt = new Attempt(target, transcript, mode, trail, null).run(program);
    refused = attempt.refused;
    if (!attempt.accepts()) {
      open =
          open != null
              ? open
              : attempt.gaveUp()
                  ? "a run too long or too large for the judge to follow"
                  : attempt.open;
      if (attempt.console.progress() > closest) {
        closest = attempt.console.progress();
        closestMode = mode;
        closestTrail = trail.replay();
      }
    }
    return attempt;
  }
}
