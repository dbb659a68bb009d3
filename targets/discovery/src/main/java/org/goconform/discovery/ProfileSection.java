package org.goconform.discovery;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.GoVersion;
import org.goconform.spec.config.Section;
import org.goconform.spec.profile.GrowthFormula;
import org.goconform.spec.profile.Limits;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.profile.SizeClasses;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.types.WordSize;

/** Reads a {@code [profiles.NAME]} table: changes to a base profile. */
final class ProfileSection {
  private static final long MOST = 1L << 48;

  /** The base of a profile that names none. It claims nothing. */
  private static final Profile BLANK =
      new Profile(
          "",
          GoVersion.LATEST,
          WordSize.BITS_64,
          new GrowthFormula(2, MOST, false, 0, 4, false, SizeClasses.NONE),
          Set.of(),
          new Limits(MOST, MOST, MOST, 30));

  private ProfileSection() {}

  static Profile read(String name, Section section, Profiles known) {
    section.allowOnly(List.of("base", "language", "word-size", "traits", "growth", "limits"));
    Profile base = section.text("base", known::named).or(() -> known.find(name)).orElse(BLANK);
    return new Profile(
        name.toLowerCase(Locale.ROOT),
        section.language().orElse(base.language()),
        section.word().orElse(base.word()),
        growth(section.section("growth"), base.growth()),
        traits(section, base),
        limits(section.section("limits"), base.limits()));
  }

  private static Set<Trait> traits(Section section, Profile base) {
    List<String> words = Stream.of(Trait.values()).map(t -> Section.normal(t.name())).toList();
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    Optional<List<String>> listed = section.choices("traits", words);
    if (listed.isPresent()) {
      listed
          .get()
          .forEach(
              word -> traits.add(Trait.valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'))));
    } else {
      traits.addAll(base.traits());
      if (section.has("growth")) {
        traits.add(Trait.EXACT_GROWTH);
      }
    }
    if (traits.containsAll(Set.of(Trait.BUCKET_MAPS, Trait.SWISS_MAPS))) {
      throw section.error("traits", "a profile has either bucket-maps or swiss-maps, not both");
    }
    return Collections.unmodifiableSet(traits);
  }

  private static GrowthFormula growth(Section section, GrowthFormula base) {
    section.allowOnly(
        List.of(
            "factor",
            "threshold",
            "threshold-on",
            "addend",
            "divisor",
            "repeat",
            "size-classes",
            "page-bytes",
            "header-bytes",
            "header-above-bytes"));
    return new GrowthFormula(
        section.integer("factor", 1, 64).orElse(base.factor()),
        section.integer("threshold", 0, MOST).orElse(base.threshold()),
        section
            .choice("threshold-on", List.of("capacity", "length"))
            .map("length"::equals)
            .orElse(base.byLength()),
        section.integer("addend", 0, 1 << 20).orElse(base.addend()),
        section.integer("divisor", 1, 1 << 20).orElse(base.divisor()),
        section.flag("repeat").orElse(base.repeats()),
        sizeClasses(section, base.rounding()));
  }

  private static SizeClasses sizeClasses(Section section, SizeClasses base) {
    List<Long> sizes = section.integers("size-classes").orElse(base.sizes());
    if (sizes.stream().anyMatch(size -> size < 1 || size > MOST)) {
      throw section.error("size-classes", "a size class must be from 1 to " + MOST);
    }
    return new SizeClasses(
        sizes.stream().sorted().distinct().toList(),
        section.integer("page-bytes", 1, 1 << 30).orElse(base.pageBytes()),
        section.integer("header-bytes", 0, 1 << 10).orElse(base.headerBytes()),
        section.integer("header-above-bytes", 0, MOST).orElse(base.headerAboveBytes()));
  }

  private static Limits limits(Section section, Limits base) {
    section.allowOnly(
        List.of("allocation-bytes", "heap-bytes", "never-freed-bytes", "log-buckets"));
    return new Limits(
        section.integer("allocation-bytes", 1, MOST).orElse(base.allocationBytes()),
        section.integer("heap-bytes", 1, MOST).orElse(base.heapBytes()),
        section.integer("never-freed-bytes", 0, MOST).orElse(base.neverFreedBytes()),
        section.integer("log-buckets", 1, 30).map(Long::intValue).orElse(base.logBuckets()));
  }
}
