package org.goconform.spec.targets;

import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.goconform.spec.GoVersion;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.WordSize;

/**
 * What a target is and what may be asked of it.
 *
 * @param name as the user typed it
 * @param description the implementation and its version, for reports
 * @param language the release whose programs it runs
 * @param checkedUpTo the newest release whose rules are checked on it, which is usually {@code
 *     language}
 * @param batchSize how many programs are best run at once; 1 where a batch saves nothing
 * @param defaultTries the tries for each rule when the user names none
 * @param confirms whether it really has a feature that its release and dialect promise. The first
 *     answer may take a build, so it is asked only about what is needed
 * @param objections the same for its capabilities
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
    int defaultTries,
    Dialect dialect,
    Predicate<Feature> confirms,
    Objections objections) {

  /** Why a target lacks a capability that its kind can have. */
  public interface Objections {
    Objections NONE = capability -> Optional.empty();

    Optional<String> against(Capability capability);
  }

  /** A target that has all its capabilities. */
  public TargetInfo(
      String name,
      String description,
      GoVersion language,
      GoVersion checkedUpTo,
      WordSize word,
      Optional<Profile> profile,
      Set<Capability> capabilities,
      int batchSize,
      int defaultTries,
      Dialect dialect,
      Predicate<Feature> confirms) {
    this(
        name,
        description,
        language,
        checkedUpTo,
        word,
        profile,
        capabilities,
        batchSize,
        defaultTries,
        dialect,
        confirms,
        Objections.NONE);
  }

  /** A target that has just what its release and its dialect say. */
  public TargetInfo(
      String name,
      String description,
      GoVersion language,
      GoVersion checkedUpTo,
      WordSize word,
      Optional<Profile> profile,
      Set<Capability> capabilities,
      int batchSize,
      int defaultTries,
      Dialect dialect) {
    this(
        name,
        description,
        language,
        checkedUpTo,
        word,
        profile,
        capabilities,
        batchSize,
        defaultTries,
        dialect,
        feature -> true);
  }

  /** A target that has just what its release has. */
  public TargetInfo(
      String name,
      String description,
      GoVersion language,
      GoVersion checkedUpTo,
      WordSize word,
      Optional<Profile> profile,
      Set<Capability> capabilities,
      int batchSize,
      int defaultTries) {
    this(
        name,
        description,
        language,
        checkedUpTo,
        word,
        profile,
        capabilities,
        batchSize,
        defaultTries,
        Dialect.NONE);
  }

  public boolean can(Capability capability) {
    return capabilities.contains(capability) && objections.against(capability).isEmpty();
  }

  /** This target with more capabilities, and with {@code others} for its objections. */
  public TargetInfo with(Set<Capability> more, Objections others) {
    Set<Capability> all = new HashSet<>(capabilities);
    all.addAll(more);
    return new TargetInfo(
        name,
        description,
        language,
        checkedUpTo,
        word,
        profile,
        Set.copyOf(all),
        batchSize,
        defaultTries,
        dialect,
        confirms,
        others);
  }

  /** What follows a message that the target lacks the capability: a colon and why, or nothing. */
  public String whyNot(Capability capability) {
    return objections.against(capability).map(": "::concat).orElse("");
  }

  public boolean has(Feature feature) {
    return language.has(feature)
        ? !dialect.lacks().contains(feature) && confirms.test(feature)
        : dialect.extras().contains(feature);
  }

  /** Why something that uses the feature is not for this target, if it is not. */
  public Optional<String> lacking(Feature feature) {
    if (has(feature)) {
      return Optional.empty();
    }
    String why = confirms instanceof Withheld known ? known.reasons().get(feature) : null;
    return Optional.of(
        language.has(feature)
            ? "needs '" + feature + "', which the target lacks" + (why == null ? "" : ": " + why)
            : "needs Go " + new GoVersion(feature.minor()) + ", and the target is Go " + language);
  }

  /** Why it cannot be asked to run the program, if so. */
  public Optional<String> obstacle(CheckedProgram program) {
    for (Feature feature : program.features()) {
      if (!has(feature)) {
        return lacking(feature).map("the program "::concat);
      }
    }
    for (Capability need : Capability.neededBy(program)) {
      // Without its collections a program is still the same Go.
      if (need != Capability.COLLECT && !can(need)) {
        String name = need.name().toLowerCase(Locale.ROOT);
        return Optional.of(
            "the program needs '" + name + "', which the target lacks" + whyNot(need));
      }
    }
    return Optional.empty();
  }

  /** The language that it is judged by, such as {@code Go 1.22 without clear, min-max}. */
  public String release() {
    return "Go "
        + language
        + listed(" with ", dialect.extras())
        + listed(" without ", dialect.lacks());
  }

  private static String listed(String how, Set<Feature> features) {
    return features.isEmpty()
        ? ""
        : features.stream()
            .sorted()
            .map(Feature::toString)
            .collect(Collectors.joining(", ", how, ""));
  }
}
