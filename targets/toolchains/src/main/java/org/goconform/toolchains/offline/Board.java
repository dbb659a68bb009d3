package org.goconform.toolchains.offline;

import java.util.Optional;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.BatchTarget;

/** What the owner of a board says about the Go that runs on it. */
public record Board(
    GoVersion language, WordSize word, Optional<Profile> profile, boolean recovers) {
  /** Every program is a line or more on a serial cable, so there are few. */
  public static final int DEFAULT_TRIES = 10;

  /** Refuses a profile for another word size. */
  public Board {
    if (profile.isPresent() && profile.get().word() != word) {
      throw new CannotRun(
          "profile '%s' is for %d bits, not %d"
              .formatted(profile.get().name(), profile.get().word().bits(), word.bits()));
    }
  }

  public TargetInfo info() {
    return new TargetInfo(
        "log",
        "a captured log of Go " + language + " on " + word.bits() + " bits",
        language,
        language,
        word,
        profile,
        BatchTarget.capabilities(recovers),
        1,
        DEFAULT_TRIES);
  }
}
