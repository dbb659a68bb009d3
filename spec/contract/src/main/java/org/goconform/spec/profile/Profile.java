package org.goconform.spec.profile;

import java.util.Set;
import org.goconform.spec.GoVersion;
import org.goconform.spec.types.WordSize;

/** One implementation's documented choices. */
public record Profile(
    String name,
    GoVersion language,
    WordSize word,
    GrowthFormula growth,
    Set<Trait> traits,
    Limits limits) {
  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
