package org.goconform.properties.program;

import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;
import org.goconform.properties.generators.Entries;

/** Lets jqwik fill a {@code @ForAll} parameter with a {@link RandomProgram}. */
public final class RandomPrograms implements ArbitraryProvider {
  @Override
  public boolean canProvideFor(TypeUsage type) {
    return type.isOfType(RandomProgram.class);
  }

  @Override
  public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
    return Set.of(by(type.findAnnotation(MadeBy.class).map(MadeBy::value).orElse(Recipe.MIXED)));
  }

  static Arbitrary<RandomProgram> by(Recipe recipe) {
    return switch (recipe) {
      case MIXED -> swarm(Swarm::mixed);
      case CONTROL_FLOW -> swarm(Swarm::control);
      case EVALUATION_ORDER -> swarm(Swarm::order);
      case RECOVERED_PANICS -> swarm(Swarm::panics);
      case ARITHMETIC -> swarm(Swarm::arithmetic);
      case COPIES -> swarm(Swarm::copies);
      case SLICES -> swarm(Swarm::slices);
      case STRINGS -> swarm(Swarm::strings);
      case MAPS -> swarm(Swarm::maps);
      case ARRAY_CONVERSIONS -> swarm(Swarm::arrayConversions);
      case NEWER_FEATURES -> swarm(Swarm::newer);
      case BOUNDS_WALK -> seeded(draft -> new BoundsWalk(draft).write());
      case SLICE_LIFE -> seeded(draft -> new SliceLife(draft).write());
      case RANGE_CHANGES -> overMapSizes(RangeChanges::ordinary);
      case NAN_KEYS -> overMapSizes(RangeChanges::withNans);
    };
  }

  private static Arbitrary<RandomProgram> swarm(Consumer<Swarm> recipe) {
    return seeded(Swarm.writer(recipe));
  }

  private static Arbitrary<RandomProgram> seeded(Consumer<Draft> writer) {
    return seeds().map(seed -> new RandomProgram(writer, seed));
  }

  private static Arbitrary<RandomProgram> overMapSizes(Consumer<RangeChanges> recipe) {
    return Combinators.combine(Entries.sizes(2), seeds())
        .as(
            (size, seed) ->
                new RandomProgram(draft -> recipe.accept(new RangeChanges(draft, size)), seed));
  }

  private static Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(Random::nextLong);
  }
}
