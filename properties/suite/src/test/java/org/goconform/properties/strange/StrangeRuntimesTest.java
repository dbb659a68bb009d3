package org.goconform.properties.strange;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.runtime.BucketMap;
import org.goconform.reference.runtime.Heap;
import org.goconform.reference.runtime.JavaRuntime;
import org.goconform.reference.runtime.MapLayout;
import org.goconform.reference.runtime.Policy;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.GrowthFormula;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.profile.SizeClasses;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;

/** Runtimes that are legal and unlike any real one must pass every rule of the language. */
class StrangeRuntimesTest {
  private static final int TRIES = Integer.getInteger("goconform.tries", 40);
  private static final LongBinaryOperator DOUBLING = (old, needed) -> Math.max(2 * old, needed);
  private static final Consumer<List<ListMap.Entry>> SORTED =
      entries ->
          entries.sort(
              Comparator.comparing((ListMap.Entry entry) -> entry.key.hashCode()).reversed());

  @Test
  void noneRaisesAnAlarm() {
    List<Target> targets = targets();
    List<SpecRule> rules =
        Catalogue.bundled().rules().stream().filter(rule -> rule.tier() == Tier.LANGUAGE).toList();

    List<Result> results =
        new Check(targets, Options.of(rules).withTries(TRIES), Map.of(), Listener.NONE)
            .run()
            .results();

    assertThat(results).hasSize(targets.size() * rules.size());
    assertThat(results).filteredOn(result -> result.verdict() != Verdict.PASS).isEmpty();
  }

  @Test
  void exactFitGrowthIsRightButSlow() {
    Profile usual = Profiles.LIBGODC;
    GrowthFormula exactFit = new GrowthFormula(1, 0, false, 0, 1, false, SizeClasses.NONE);
    Target target =
        ReferenceTarget.of(
            "exact fit",
            new Profile(
                "exact", usual.language(), usual.word(), exactFit, usual.traits(), usual.limits()));
    Options options = Options.of(Catalogue.bundled().select(List.of("cost.*"))).withTries(TRIES);

    assertThat(new Check(List.of(target), options, Map.of(), Listener.NONE).run().results())
        .filteredOn(result -> result.verdict() == Verdict.FAIL)
        .extracting(Result::rule)
        .containsExactly("cost.append-is-amortised", "cost.concat-loop-is-quadratic");
  }

  static List<Target> targets() {
    return List.of(
        target(
            "exact-fit growth",
            seed -> new StrangePolicy((old, needed) -> needed, buckets(seed, false), false)),
        target(
            "huge growth",
            seed ->
                new StrangePolicy((old, needed) -> 7 * needed + 1000, buckets(seed, false), true)),
        target(
            "erratic growth",
            seed ->
                new StrangePolicy(
                    (old, needed) -> needed + Math.floorMod(seed + needed * 7, 4),
                    buckets(seed, false),
                    true)),
        target("a constant hash", seed -> new StrangePolicy(DOUBLING, buckets(seed, true), true)),
        target("sorted, never new entries", seed -> lists(SORTED, false)),
        target("sorted, always new entries", seed -> lists(SORTED, true)),
        target("shuffled, never new entries", seed -> lists(shuffled(seed), false)),
        target("shuffled, always new entries", seed -> lists(shuffled(seed), true)),
        new DrivenTarget(
            info("other panic texts"),
            (program, seed) ->
                OtherPanicTexts.around(ReferenceTarget.runtime(Profiles.LIBGODC, seed))));
  }

  private static Consumer<List<ListMap.Entry>> shuffled(long seed) {
    Random random = new Random(seed);
    return entries -> Collections.shuffle(entries, random);
  }

  private static Policy lists(Consumer<List<ListMap.Entry>> order, boolean yieldsNewEntries) {
    return new StrangePolicy(
        DOUBLING, (type, keys, heap) -> new ListMap(keys, order, yieldsNewEntries), true);
  }

  private static StrangePolicy.Stores buckets(long seed, boolean constantHash) {
    SplittableRandom random = new SplittableRandom(seed);
    return (type, keys, heap) ->
        new BucketMap(
            new MapLayout(keys.layout(), type),
            keys,
            (key, mapSeed) -> keys.hash(key, mapSeed) * (constantHash ? 0 : 1),
            heap,
            random,
            0,
            15);
  }

  private static Target target(String name, LongFunction<Policy> policy) {
    return new DrivenTarget(
        info(name),
        (program, seed) -> new JavaRuntime(WordSize.BITS_32, policy.apply(seed), new Heap()));
  }

  private static TargetInfo info(String name) {
    Set<Capability> capabilities =
        EnumSet.of(
            Capability.STATEMENTS,
            Capability.RECOVER,
            Capability.COLLECT,
            Capability.LAYOUT,
            Capability.HEAP);
    return new TargetInfo(
        name,
        name,
        GoVersion.LATEST,
        GoVersion.LATEST,
        WordSize.BITS_32,
        Optional.empty(),
        capabilities,
        1,
        TRIES);
  }
}
