package org.goconform.runner.generate;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Law;
import org.goconform.properties.kit.OutcomeAssert;
import org.goconform.properties.kit.Trial;
import org.goconform.spec.rules.Example;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.TargetInfo;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * A rule's trials, in numbered rounds. They depend on the seed, the rule's id and the round alone,
 * and a smaller count gives the first of a larger one.
 */
public final class Generator implements Trials {
  private final PropertyIndex properties;
  private final long seed;

  public Generator(PropertyIndex properties, long seed) {
    this.properties = properties;
    this.seed = seed;
  }

  /**
   * Up to {@code count} trials, which is at most {@link Trials#ROUND}. The rule's example opens
   * round 0, and then its properties take turns.
   */
  @Override
  public List<Trial> trials(SpecRule rule, int round, int count) {
    List<Trial> trials = new ArrayList<>(count);
    if (round == 0) {
      trials.add(trial(rule.example()));
    }
    List<Method> methods = trials.size() < count ? properties.of(rule.id()) : List.of();
    List<Iterator<Trial>> drawn = new ArrayList<>();
    for (Method method : methods) {
      int share = (count + methods.size() - 1) / methods.size();
      drawn.add(trials(method, round, share).iterator());
    }
    while (trials.size() < count && drawn.stream().anyMatch(Iterator::hasNext)) {
      drawn.stream().filter(Iterator::hasNext).forEach(each -> trials.add(each.next()));
    }
    return trials.subList(0, Math.min(count, trials.size()));
  }

  @Override
  public int byDefault(SpecRule rule, TargetInfo target, boolean evaluated) {
    int tries =
        Math.min(target.defaultTries(), properties.mostTries(rule.id()).orElse(Integer.MAX_VALUE));
    return evaluated ? Math.min(tries, properties.mostEvaluated(rule.id())) : tries;
  }

  @Override
  public String exhaustion() {
    return "the rule's properties gave no more programs";
  }

  /** The first trials of one property in a round, at least {@code count} of them. */
  public List<Trial> trials(Method property, int round, int count) {
    try {
      Conformance owner = (Conformance) ReflectionSupport.newInstance(property.getDeclaringClass());
      List<Trial> trials = new ArrayList<>(count);
      for (Object[] arguments : Arguments.draw(owner, property, seedOf(property, round), count)) {
        List<Trial> handedOver =
            owner.trialsOf(() -> ReflectionSupport.invokeMethod(property, owner, arguments));
        if (handedOver.isEmpty()) {
          throw new IllegalStateException("it checked no program");
        }
        trials.addAll(handedOver);
      }
      return trials;
    } catch (RuntimeException | AssertionError e) {
      throw new IllegalStateException(PropertyIndex.name(property) + " threw " + e, e);
    }
  }

  private long seedOf(Method method, int round) {
    long named = new SplittableRandom(seed).nextLong() + PropertyIndex.key(method).hashCode();
    return new SplittableRandom(new SplittableRandom(named).nextLong() + round).nextLong();
  }

  private static Trial trial(Example example) {
    Law law =
        outcome ->
            example
                .outputOn(outcome.target())
                .ifPresent(
                    output ->
                        new OutcomeAssert(outcome)
                            .printed(output.lines())
                            .panickedIf(output.panics()));
    boolean holdsEverywhere = example.outputs().stream().anyMatch(out -> out.only().isEmpty());
    return new Trial(
        example.source(),
        law,
        holdsEverywhere ? Trial.Arbiter.LAW_IF_UNDECIDED : Trial.Arbiter.BOTH);
  }
}
