package org.goconform.runner.generate;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.goconform.properties.kit.Law;
import org.goconform.properties.kit.OutcomeAssert;
import org.goconform.properties.kit.Trial;
import org.goconform.properties.kit.TrialHook;
import org.goconform.properties.kit.TrialHook.Draw;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Example;
import org.goconform.spec.rules.SpecRule;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * A rule's trials, in numbered rounds. They depend on the seed, the rule's id and the round alone,
 * and a smaller count gives the first of a larger one.
 */
public final class Generator implements Trials {
  /** Announces on standard error that the database is off. Held here, or its level is lost. */
  private static final Logger CONFIGURATION_LOG =
      Logger.getLogger("net.jqwik.engine.JqwikConfiguration");

  private final PropertyIndex properties;
  private final long seed;
  private final Launcher launcher;

  public Generator(PropertyIndex properties, long seed) {
    this.properties = properties;
    this.seed = seed;
    CONFIGURATION_LOG.setLevel(Level.WARNING);
    TestEngine jqwik =
        ServiceLoader.load(TestEngine.class).stream()
            .filter(engine -> engine.type().getName().startsWith("net.jqwik."))
            .findFirst()
            .orElseThrow(() -> new CannotRun("jqwik's engine is not on the class path"))
            .get();
    launcher =
        LauncherFactory.create(
            LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(jqwik)
                .build());
  }

  /**
   * Up to {@code count} trials, which is at most {@link TrialHook#ROUND}. The rule's example opens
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
      Draw draw = new Draw(seedOf(method, round), share);
      Optional<Throwable> failure = run(method, draw);
      // A coverage check cannot hold on a few tries; anything else means a broken property.
      Optional<Throwable> broken =
          draw.thrown().or(() -> failure.filter(thrown -> !(thrown instanceof AssertionError)));
      if (broken.isPresent()) {
        throw new IllegalStateException(
            PropertyIndex.name(method) + " threw " + broken.get(), broken.get());
      }
      drawn.add(draw.trials().iterator());
    }
    while (trials.size() < count && drawn.stream().anyMatch(Iterator::hasNext)) {
      drawn.stream().filter(Iterator::hasNext).forEach(each -> trials.add(each.next()));
    }
    return trials.subList(0, Math.min(count, trials.size()));
  }

  @Override
  public String exhaustion() {
    return "the rule's properties gave no more programs";
  }

  /** Runs a property for a whole round, and gives the coverage check that it misses, if any. */
  public Optional<Throwable> unmetCoverage(Method property) {
    return run(property, new Draw(seedOf(property, 0), Integer.MAX_VALUE));
  }

  private long seedOf(Method method, int round) {
    long named = new SplittableRandom(seed).nextLong() + PropertyIndex.key(method).hashCode();
    return new SplittableRandom(new SplittableRandom(named).nextLong() + round).nextLong();
  }

  private Optional<Throwable> run(Method method, Draw draw) {
    LauncherDiscoveryRequest request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectMethod(method.getDeclaringClass(), method))
            .enableImplicitConfigurationParameters(false)
            .configurationParameter("jqwik.database", "")
            .configurationParameter("jqwik.reporting.usejunitplatform", "true")
            .configurationParameter("jqwik.reporting.onlyfailures", "true")
            .build();
    List<Throwable> failures = new ArrayList<>();
    TestExecutionListener listener =
        new TestExecutionListener() {
          @Override
          public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            result.getThrowable().ifPresent(failures::add);
          }
        };
    TrialHook.fill(draw, () -> launcher.execute(request, listener));
    return failures.stream().findFirst();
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
