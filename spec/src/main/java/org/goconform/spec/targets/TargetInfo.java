package org.goconform.spec.targets;

import java.util.Optional;
import java.util.Set;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.types.WordSize;

/**
 * What a target is and what may be asked of it.
 *
 * @param name as the user typed it
 * @param description the implementation and its version, for reports
 * @param language the release whose programs it runs, with that release's loop variables
 * @param checkedUpTo the newest release whose rules say something about it: {@code language},
 *     unless the evaluator stands in for an older compiler
 * @param batchSize how many programs are best run at once; 1 where a batch saves nothing
 * @param defaultTries the tries for each rule when the user names none
 */
public record TargetInfo(
    String name,
    String description,
    GoVersion language,
    GoVersion checkedUpTo,
    WordSize word,
    Optional<Profile> profile,
    Set<Capability> capabilities,
    int batchSize,
    int defaultTries) {
  public boolean can(Capability capability) {
    return capabilities.contains(capability);
  }
}
