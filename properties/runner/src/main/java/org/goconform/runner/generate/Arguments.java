package org.goconform.runner.generate;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.providers.TypeUsage;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.platform.commons.support.ReflectionSupport;

/** Draws the arguments of a property from the arbitraries of its parameters. */
final class Arguments {
  /**
   * A parameter takes one of its edge cases in each run of this many tries, until it has had them
   * all. A compiled target gets only some thirty tries, which must be varied too.
   */
  private static final int TRIES_PER_EDGE_CASE = 3;

  private static final int MOST_EDGE_CASES = 100;

  /** A parameter with no more values than this, such as a form of statement, has each in turn. */
  private static final int MOST_DEALT = 24;

  private Arguments() {}

  /** The arguments of each try. A smaller count gives the first of a larger one. */
  static Object[][] draw(Object owner, Method property, long seed, int count) {
    Parameter[] parameters = property.getParameters();
    Object[][] tries = new Object[count][parameters.length];
    SplittableRandom seeds = new SplittableRandom(seed);
    // Arbitraries keep their generators in a store that the whole JVM shares, so jqwik opens one
    // session at a time. No property runs inside it.
    JqwikSession.run(
        () -> {
          for (int i = 0; i < parameters.length; i++) {
            fill(tries, i, arbitrary(owner, parameters[i]), new Random(seeds.nextLong()));
          }
        });
    return tries;
  }

  private static <T> void fill(Object[][] tries, int column, Arbitrary<T> values, Random random) {
    // jqwik scales values to the number of tries, so it is always told of a whole round.
    RandomGenerator<T> generator = values.generator(Trials.ROUND);
    List<T> all = new ArrayList<>();
    values.exhaustive(MOST_DEALT).ifPresent(few -> few.forEach(all::add));
    boolean dealt = !all.isEmpty();
    List<T> early = dealt ? all : edgeCases(values);
    int spacing = dealt ? 1 : TRIES_PER_EDGE_CASE;
    Collections.shuffle(early, random);
    int turn = 0;
    for (int i = 0; i < tries.length; i++) {
      if (i % spacing == 0) {
        turn = i + random.nextInt(spacing);
      }
      boolean isDue = i == turn && i / spacing < early.size();
      tries[i][column] = isDue ? early.get(i / spacing) : generator.next(random).value();
    }
  }

  /** Different edge cases of the parts of a value may give the same value. */
  private static <T> List<T> edgeCases(Arbitrary<T> values) {
    Set<T> distinct = new LinkedHashSet<>();
    values.edgeCases(MOST_EDGE_CASES).forEach(edgeCase -> distinct.add(edgeCase.value()));
    return new ArrayList<>(distinct);
  }

  private static Arbitrary<?> arbitrary(Object owner, Parameter parameter) {
    ForAll forAll = parameter.getAnnotation(ForAll.class);
    if (forAll == null) {
      throw new IllegalArgumentException(parameter + " lacks @ForAll");
    }
    if (forAll.value().isEmpty()) {
      return Arbitraries.defaultFor(usage(parameter.getAnnotatedType()));
    }
    Method provider =
        ReflectionSupport.findMethod(owner.getClass(), forAll.value())
            .filter(method -> method.isAnnotationPresent(Provide.class))
            .orElseThrow(() -> new IllegalArgumentException("no @Provide " + forAll.value()));
    return (Arbitrary<?>) ReflectionSupport.invokeMethod(provider, owner);
  }

  /** The type with its constraints, also those of its type arguments. */
  private static TypeUsage usage(AnnotatedType type) {
    TypeUsage usage =
        type instanceof AnnotatedParameterizedType generic
            ? TypeUsage.of(
                (Class<?>) ((ParameterizedType) type.getType()).getRawType(),
                Arrays.stream(generic.getAnnotatedActualTypeArguments())
                    .map(Arguments::usage)
                    .toArray(TypeUsage[]::new))
            : TypeUsage.forType(type.getType());
    for (Annotation constraint : type.getAnnotations()) {
      usage = usage.withAnnotation(constraint);
    }
    return usage;
  }
}
