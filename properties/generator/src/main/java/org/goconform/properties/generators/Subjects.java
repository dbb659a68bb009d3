package org.goconform.properties.generators;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/** What a property can take as a {@code @ForAll} parameter, beside the types that jqwik knows. */
public final class Subjects implements ArbitraryProvider {
  private static final Map<Class<?>, Function<Constraints, Arbitrary<?>>> BY_TYPE =
      Map.ofEntries(
          Map.entry(GoType.class, Constraints::types),
          Map.entry(Row.class, wanted -> Row.arbitrary(wanted.types(), wanted.lengths())),
          Map.entry(Slice.class, Slice::arbitrary),
          Map.entry(Permutation.class, wanted -> Permutation.arbitrary(wanted.lengths())),
          Map.entry(Index.class, wanted -> Index.arbitrary()),
          Map.entry(Entries.class, Entries::arbitrary),
          Map.entry(NilMap.class, NilMap::arbitrary),
          Map.entry(KeySearch.class, wanted -> KeySearch.arbitrary()),
          Map.entry(Text.class, Texts::arbitrary),
          Map.entry(Tweak.class, wanted -> Tweak.arbitrary()),
          Map.entry(Struct.class, wanted -> Struct.arbitrary()),
          Map.entry(Garbage.class, wanted -> Garbage.arbitrary()),
          Map.entry(Edge.class, wanted -> Edge.arbitrary()),
          Map.entry(Cut.class, wanted -> Cut.arbitrary()),
          Map.entry(LooseCut.class, wanted -> LooseCut.arbitrary()));

  @Override
  public boolean canProvideFor(TypeUsage type) {
    return BY_TYPE.containsKey(type.getRawType())
        || type.isAnnotated(OneIn.class)
        || type.isAnnotated(Length.class);
  }

  /** Above jqwik's providers of {@code boolean} and {@code int}. */
  @Override
  public int priority() {
    return 1;
  }

  @Override
  public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
    Function<Constraints, Arbitrary<?>> subject = BY_TYPE.get(type.getRawType());
    if (subject != null) {
      return Set.of(subject.apply(new Constraints(type)));
    }
    Optional<OneIn> odds = type.findAnnotation(OneIn.class);
    return Set.of(odds.isPresent() ? Mixtures.oneIn(odds.get().value()) : Numbers.lengths(0));
  }
}
