package org.goconform.properties.general;

import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/** Lets jqwik fill a {@code @ForAll} parameter with a {@link GeneralProgram}. */
public final class GeneralPrograms implements ArbitraryProvider {
  @Override
  public boolean canProvideFor(TypeUsage type) {
    return type.isOfType(GeneralProgram.class);
  }

  @Override
  public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
    Variety variety = type.findAnnotation(Dwelling.class).map(Dwelling::value).orElseThrow();
    return Set.of(
        Arbitraries.randomValue(random -> new GeneralProgram(variety, random.nextLong())));
  }
}
