package org.goconform.properties.generators;

import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/** Lets jqwik fill {@code @ForAll Dice} and {@code @ForAll Script} parameters. */
public final class DiceProvider implements ArbitraryProvider {
  @Override
  public boolean canProvideFor(TypeUsage type) {
    return type.isOfType(Dice.class) || type.isOfType(Script.class);
  }

  @Override
  public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
    return Set.of(
        type.isOfType(Dice.class)
            ? Arbitraries.randomValue(random -> new Dice(random.nextLong()))
            : Arbitraries.randomValue(random -> new Script(new Dice(random.nextLong()))));
  }
}
