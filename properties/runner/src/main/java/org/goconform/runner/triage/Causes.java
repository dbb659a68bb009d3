package org.goconform.runner.triage;

import java.util.Set;
import java.util.TreeSet;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.reproducer.Recorded;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Cause;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.WordSize;

/** Works out the cause of a shrunk failure, be it a new one or a saved one. */
public final class Causes {
  private Causes() {}

  /** The cause of a saved failure, as this goconform would give it. */
  public static Cause of(Replay replay) {
    Recorded recorded = replay.recorded();
    return of(replay, recorded.failure(), recorded.word(), recorded.runtimeAlone());
  }

  /** The cause of a reproducer that fails on a target as it has been seen to. */
  public static Cause of(Replay replay, Examination seen, TargetInfo target) {
    return of(replay, seen, target.word(), !target.can(Capability.STATEMENTS));
  }

  private static Cause of(Replay replay, Examination seen, WordSize word, boolean runtimeAlone) {
    Specimen specimen = replay.specimen();
    int site =
        seen.fault() == Fault.MISSING_PANIC && seen.line() == 0
            ? Vetting.lineOfPanic(specimen.program(), word)
            : Failure.site(seen);
    return of(
        replay.rule().orElse(""),
        new Shrunk(specimen, seen, replay.recorded().showing()),
        site,
        word,
        runtimeAlone);
  }

  static Cause of(String rule, Shrunk shrunk, TargetInfo target) {
    return of(
        rule,
        shrunk,
        Failure.site(shrunk.examination()),
        target.word(),
        !target.can(Capability.STATEMENTS));
  }

  static Cause ofLaw(String rule, Examination seen) {
    return new Cause(seen.symptom() + " of " + rule, new TreeSet<>());
  }

  private static Cause of(
      String rule, Shrunk shrunk, int site, WordSize word, boolean runtimeAlone) {
    Examination seen = shrunk.examination();
    if (seen.brokeOnlyTheLaw()) {
      return ofLaw(rule, seen);
    }
    if (shrunk.isBeyondItsProgram(word)) {
      return new Cause(
          seen.symptom(),
          new TreeSet<>(Set.of(shrunk.showing().batch() > 1 ? "a batch" : "chance")));
    }
    return new Cause(
        seen.symptom(),
        seen.site().orElse(""),
        seen.namesItsCause(runtimeAlone)
            ? new TreeSet<>()
            : Clues.in(shrunk.program(), word, runtimeAlone).telling(site));
  }
}
