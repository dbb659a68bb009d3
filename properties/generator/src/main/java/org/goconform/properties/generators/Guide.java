package org.goconform.properties.generators;

import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/** A short run on the reference, which tells a generator what its program does. */
public final class Guide {
  public static final WordSize WORD = WordSize.BITS_64;

  /** Loop iterations and calls. */
  private static final int STEPS = 30_000;

  private static final DrivenTarget REFERENCE =
      ReferenceTarget.of("guide", Profiles.BUILT_IN.named("gc-1.26"));

  private Guide() {}

  /** A {@link org.goconform.spec.CannotRun} tells that the program is not valid. */
  public static Transcript run(Program program) {
    return REFERENCE.run(program, 0, STEPS);
  }
}
