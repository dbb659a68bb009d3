package org.goconform.spec.rules;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.TargetInfo;

/**
 * One checked claim about Go.
 *
 * @param statement the claim in a sentence, as plain text with code in back quotes
 * @param since the release that brought it
 * @param link the section of the Go specification, or of a standard package's documentation, that
 *     states it or leaves it open
 * @param needs what a target must offer for the rule to say something about it
 * @param features those whose meaning the rule is about
 * @param trait what a target's profile must claim; present for the profile tier only
 * @param prose the explanation, as Markdown
 */
public record SpecRule(
    String id,
    Tier tier,
    String statement,
    GoVersion since,
    String link,
    Set<Capability> needs,
    Set<Feature> features,
    Optional<Trait> trait,
    String prose,
    Example example) {

  /** The id without its last word, such as {@code slice.alias} or {@code layout}. */
  public String family() {
    return id.substring(0, id.lastIndexOf('.'));
  }

  /** Why this rule says nothing about the target, or empty if it applies. */
  public Optional<String> skipReason(TargetInfo target) {
    if (!target.checkedUpTo().atLeast(since)) {
      return Optional.of("needs Go " + since + ", and the target is Go " + target.checkedUpTo());
    }
    return trait
        .flatMap(claim -> unclaimed(claim, target))
        .or(
            () ->
                features.stream().flatMap(feature -> target.lacking(feature).stream()).findFirst())
        .or(
            () ->
                needs.stream()
                    .filter(need -> !target.can(need))
                    .min(Comparator.naturalOrder())
                    .map(need -> lacking(need) + target.whyNot(need)));
  }

  private static Optional<String> unclaimed(Trait claim, TargetInfo target) {
    if (target.profile().isEmpty()) {
      return Optional.of("the target claims no profile");
    }
    Profile profile = target.profile().get();
    if (profile.has(claim)) {
      return Optional.empty();
    }
    // No default target has Swiss maps, so the reason says where their rules do run.
    boolean swiss = claim == Trait.SWISS_MAPS || claim == Trait.TOMBSTONE_PRUNING;
    String elsewhere = swiss ? "; --target reference:gc-" + GoVersion.LATEST + " does" : "";
    return Optional.of(
        "profile " + profile.name() + " does not claim " + RuleReader.word(claim) + elsewhere);
  }

  private static String lacking(Capability need) {
    return switch (need) {
      case STATEMENTS -> "goconform's evaluator would decide this, not the target";
      case RECOVER -> "the target cannot recover from a panic";
      case COLLECT -> "the target's collector cannot be run on demand";
      case BUCKETS -> "the target's map buckets cannot be read";
      case LAYOUT -> "the target's sizes and addresses cannot be measured";
      case HEAP -> "the target's allocations cannot be counted";
      case INSTRUCTIONS -> "the target's instructions cannot be counted";
      case STACK ->
          "goconform's evaluator has no escape analysis, so the target gets no stack buffers";
    };
  }
}
