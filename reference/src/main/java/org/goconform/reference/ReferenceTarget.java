package org.goconform.reference;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.goconform.reference.runtime.Heap;
import org.goconform.reference.runtime.JavaRuntime;
import org.goconform.reference.runtime.ProfilePolicy;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;

/** {@code reference[:PROFILE]}: the evaluator on the Java reference runtime. */
public final class ReferenceTarget implements TargetProvider {
  private static final int DEFAULT_TRIES = 1000;

  @Override
  public String kind() {
    return "reference";
  }

  @Override
  public String usage() {
    return "reference[:PROFILE]";
  }

  @Override
  public String summary() {
    return "The Java reference runtime, with any profile";
  }

  @Override
  public Target open(TargetRequest request) {
    return of(
        request.name(),
        request
            .argument()
            .map(request.profiles()::named)
            .orElseGet(() -> request.profileOr(Profiles.LIBGODC.name())));
  }

  public static DrivenTarget of(String name, Profile profile) {
    GoVersion language = profile.language();
    Set<Capability> capabilities =
        EnumSet.complementOf(EnumSet.of(Capability.INSTRUCTIONS, Capability.STACK));
    String description = "Java reference runtime, profile " + profile.name();
    TargetInfo info =
        new TargetInfo(
            name,
            description,
            language,
            language,
            profile.word(),
            Optional.of(profile),
            capabilities,
            1,
            DEFAULT_TRIES);
    return new DrivenTarget(info, (program, seed) -> runtime(profile, seed));
  }

  public static GoRuntime runtime(Profile profile, long seed) {
    return new JavaRuntime(
        profile.word(), new ProfilePolicy(profile, new SplittableRandom(seed)), new Heap());
  }
}
