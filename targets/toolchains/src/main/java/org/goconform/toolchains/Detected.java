package org.goconform.toolchains;

import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.WordSize;

/**
 * What an implementation turned out to be.
 *
 * @param language the release that it is at least
 * @param unsure the features that its release does not tell about, and that are to be probed
 * @param trusted whether it is known to have all of its release, so that a failure is never a lack
 * @param gcRelease the release of gc whose profile it should follow, if any
 * @param asBuilt what its flags make of that profile
 * @param triesDirectives whether it gets the directives that work without being configured to
 */
record Detected(
    String description,
    GoVersion language,
    Set<Feature> unsure,
    boolean trusted,
    WordSize word,
    Optional<GoVersion> gcRelease,
    UnaryOperator<Profile> asBuilt,
    boolean recovers,
    boolean triesDirectives) {

  /** One whose flags leave its profile as it is. */
  Detected(
      String description,
      GoVersion language,
      Set<Feature> unsure,
      boolean trusted,
      WordSize word,
      Optional<GoVersion> gcRelease,
      boolean recovers,
      boolean triesDirectives) {
    this(
        description,
        language,
        unsure,
        trusted,
        word,
        gcRelease,
        profile -> profile,
        recovers,
        triesDirectives);
  }
}
