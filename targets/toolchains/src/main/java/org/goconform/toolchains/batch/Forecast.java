package org.goconform.toolchains.batch;

import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/** What the reference expects of a program. It only arranges programs, and never judges one. */
public final class Forecast {
  private static final long STEPS = 1_000_000;

  private Forecast() {}

  public static Transcript of(Program program, WordSize word) {
    Profile profile = Profiles.BUILT_IN.named(Profiles.gcName(GoVersion.LATEST, word));
    return ReferenceTarget.of("forecast", profile).run(program, 0, STEPS);
  }
}
