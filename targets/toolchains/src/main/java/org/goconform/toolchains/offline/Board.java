package org.goconform.toolchains.offline;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Dialect;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.BatchTarget;

/**
 * What the owner of a board says about the Go that runs on it.
 *
 * @param has those of the {@link #OPTIONAL} features that it has
 * @param lacks other features of its release that it does not have
 */
public record Board(
    GoVersion language,
    WordSize word,
    Optional<Profile> profile,
    boolean recovers,
    Set<Feature> has,
    Set<Feature> lacks) {
  /** Every program is a line or more on a serial cable, so there are few. */
  public static final int DEFAULT_TRIES = 10;

  /**
   * A board cannot be probed, and a bare one has none of these. One that ends its process would end
   * its file, so os and log are never exported.
   */
  public static final List<Feature> OPTIONAL =
      Stream.of(Feature.values())
          .filter(it -> isOptional(it) && it != Feature.OS && it != Feature.LOG)
          .toList();

  /** A bare board. */
  public Board(GoVersion language, WordSize word, Optional<Profile> profile, boolean recovers) {
    this(language, word, profile, recovers, Set.of(), Set.of());
  }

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
        DEFAULT_TRIES,
        new Dialect(lacks, Set.of(), false),
        feature -> has.contains(feature) || !isOptional(feature));
  }

  private static boolean isOptional(Feature feature) {
    return feature.importPath().isPresent()
        || Set.of(Feature.CHANNELS, Feature.GOROUTINES, Feature.GENERICS).contains(feature);
  }
}
