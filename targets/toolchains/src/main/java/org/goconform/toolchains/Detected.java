package org.goconform.toolchains;

import java.util.Optional;
import org.goconform.spec.GoVersion;
import org.goconform.spec.types.WordSize;

/**
 * What an implementation turned out to be.
 *
 * @param profile the name of the profile that it should follow, if there is one of that name
 */
record Detected(
    String description,
    GoVersion language,
    WordSize word,
    Optional<String> profile,
    boolean recovers) {}
