package org.goconform.properties.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import org.jspecify.annotations.Nullable;

/** Gives a property its seed and its tries, and collects the trials that it hands over. */
public final class TrialHook implements AroundPropertyHook, AroundTryHook {
  /**
   * jqwik scales its values to the number of tries. That number is therefore fixed, and a shorter
   * run stops early, so that its programs are the first of a longer one.
   */
  public static final int ROUND = 1000;

  /** jqwik makes the hook and offers no way to pass it anything. */
  private static volatile @Nullable Draw current;

  /** One run of one property. */
  public static final class Draw {
    private final long seed;
    private final int count;
    private final List<Trial> trials = new ArrayList<>();
    private @Nullable Throwable thrown;

    public Draw(long seed, int count) {
      this.seed = seed;
      this.count = count;
    }

    public List<Trial> trials() {
      return trials.subList(0, Math.min(count, trials.size()));
    }

    /** What the body of the property threw. */
    public Optional<Throwable> thrown() {
      return Optional.ofNullable(thrown);
    }
  }

  /** Fills {@code draw} from the property that {@code launch} runs; jqwik allows one at a time. */
  public static synchronized void fill(Draw draw, Runnable launch) {
    current = draw;
    try {
      launch.run();
    } finally {
      current = null;
    }
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    Draw draw = current();
    PropertyAttributes attributes = context.attributes();
    attributes.setSeed(Long.toString(draw.seed));
    attributes.setTries(ROUND);
    attributes.setGeneration(GenerationMode.RANDOMIZED);
    attributes.setShrinking(ShrinkingMode.OFF);
    attributes.setAfterFailure(AfterFailureMode.RANDOM_SEED);
    return property.execute();
  }

  @Override
  public TryExecutionResult aroundTry(
      TryLifecycleContext context, TryExecutor body, List<Object> parameters) {
    Draw draw = current();
    TryExecutionResult result = body.execute(parameters);
    if (result.isFalsified()) {
      draw.thrown = result.throwable().orElseGet(() -> new AssertionError("it returned false"));
      return result;
    }
    return draw.trials.size() >= draw.count ? TryExecutionResult.satisfied(true) : result;
  }

  static void accept(Trial trial) {
    current().trials.add(trial);
  }

  private static Draw current() {
    Draw draw = current;
    if (draw == null) {
      throw new IllegalStateException("run this property with goconform check --rule ID");
    }
    return draw;
  }
}
