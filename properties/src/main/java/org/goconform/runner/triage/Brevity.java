package org.goconform.runner.triage;

import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.WordSize;

/**
 * Keeps endless programs from a target. An edit can take away what ends a loop, and the target
 * would spend its whole budget on that, where the reference notices in a moment.
 */
final class Brevity {
  private static final long FEW_STEPS = 50_000;
  private static final long MANY_STEPS = 2_000_000;

  private final DrivenTarget reference;
  private final long steps;

  /** For programs made by editing {@code original}. */
  Brevity(Program original, WordSize word) {
    Profile profile = Profiles.BUILT_IN.named(Profiles.gcName(GoVersion.LATEST, word));
    reference = ReferenceTarget.of("reference", profile);
    steps = endsWithin(original, FEW_STEPS) ? FEW_STEPS : MANY_STEPS;
  }

  boolean ends(Program edited) {
    return endsWithin(edited, steps);
  }

  private boolean endsWithin(Program program, long limit) {
    Ending ending = reference.run(program, 0, limit).ending();
    return ending == Ending.RETURNED || ending == Ending.PANICKED;
  }
}
