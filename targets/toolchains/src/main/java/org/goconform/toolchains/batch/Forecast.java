package org.goconform.toolchains.batch;

import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/** What the reference expects of a program. */
public final class Forecast {
  private static final long STEPS = 1_000_000;

  private Forecast() {}

  public static Transcript of(Program program, WordSize word) {
    Profile profile = Profiles.BUILT_IN.named(Profiles.gcName(GoVersion.LATEST, word));
    return ReferenceTarget.of("forecast", profile).run(program, 0, STEPS);
  }

  /** What it does with the profile that a target claims, if it claims one. */
  public static Transcript on(Program program, TargetInfo target) {
    return target
        .profile()
        .map(profile -> ReferenceTarget.of("forecast", profile).run(program, 0, STEPS))
        .orElseGet(() -> of(program, target.word()));
  }
}
