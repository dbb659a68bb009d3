package org.goconform.spec.profile;

import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.text.Nearest;
import org.goconform.spec.types.WordSize;

/**
 * Profiles by name: {@code libgodc}, {@code gc-1.14} to {@code gc-1.26}, the same with {@code -32}
 * for 32 bits, and a user's own. Letter case does not matter.
 */
public final class Profiles {
  /** Its language is the latest, since a runtime leaves new syntax to the compiler. */
  public static final Profile LIBGODC =
      new Profile(
          "libgodc",
          GoVersion.LATEST,
          WordSize.BITS_32,
          new GrowthFormula(2, 64, false, 0, 8, false, SizeClasses.NONE),
          Collections.unmodifiableSet(
              EnumSet.of(
                  Trait.EXACT_GROWTH,
                  Trait.HEADERS,
                  Trait.CONCAT_BUFFER,
                  Trait.BUCKET_MAPS,
                  Trait.LAZY_BUCKETS,
                  Trait.DOCUMENTED_HASH,
                  Trait.RANDOM_ORDER,
                  Trait.USUAL_COSTS)),
          new Limits(8 << 20, 2 << 20, 64 << 10, 15));

  public static final Profiles BUILT_IN = new Profiles(Map.of());

  private final Map<String, Profile> own;

  private Profiles(Map<String, Profile> own) {
    this.own = own;
  }

  /** The name of the profile of a release of the standard toolchain. */
  public static String gcName(GoVersion release, WordSize word) {
    return "gc-".concat(release.toString()).concat(word == WordSize.BITS_32 ? "-32" : "");
  }

  /** These profiles and one more, which replaces any of the same name. */
  public Profiles with(Profile profile) {
    Map<String, Profile> more = new LinkedHashMap<>(own);
    more.put(profile.name().toLowerCase(Locale.ROOT), profile);
    return new Profiles(more);
  }

  public Optional<Profile> find(String name) {
    String key = name.strip().toLowerCase(Locale.ROOT);
    if (own.containsKey(key)) {
      return Optional.of(own.get(key));
    }
    if (key.equals(LIBGODC.name())) {
      return Optional.of(LIBGODC);
    }
    return Optional.ofNullable(gc().get(key));
  }

  /** The profile, or a {@link CannotRun} with the nearest name. */
  public Profile named(String name) {
    return find(name).orElseThrow(() -> new CannotRun(Nearest.unknown("profile", name, names())));
  }

  public List<String> names() {
    Set<String> names = new LinkedHashSet<>(List.of(LIBGODC.name()));
    names.addAll(gc().keySet());
    names.addAll(own.keySet());
    return List.copyOf(names);
  }

  private static Map<String, Profile> gc() {
    Map<String, Profile> profiles = new LinkedHashMap<>();
    for (int minor = GcProfiles.OLDEST; minor <= GoVersion.LATEST.minor(); minor++) {
      for (WordSize word : List.of(WordSize.BITS_64, WordSize.BITS_32)) {
        Profile profile = GcProfiles.of(new GoVersion(minor), word);
        profiles.put(profile.name(), profile);
      }
    }
    return profiles;
  }
}
