package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.goconform.runner.results.Cause;

/**
 * The faults of one target that come with a message, for all rules to share, so that each is shrunk
 * once. Which rule does that depends on timing, and so a plain check shares nothing.
 */
public final class Casebook {
  /** Shares nothing. */
  public static final Casebook NONE = new Casebook(false);

  private record Case(Cause needs, Shrunk shrunk) {}

  private final boolean shares;
  private final Map<String, List<Case>> bySymptom = new ConcurrentHashMap<>();

  private Casebook(boolean shares) {
    this.shares = shares;
  }

  public static Casebook shared() {
    return new Casebook(true);
  }

  /**
   * A shrunk failure that explains this one, or else what {@code shrinking} makes of it. It waits
   * while another rule shrinks a failure with the same message.
   *
   * @param needs what a failure must have to be explained by a shrunk one, if any can be
   */
  Optional<Shrunk> shrunk(
      Failure failure,
      Supplier<Optional<Shrunk>> shrinking,
      Function<Shrunk, Optional<Cause>> needs) {
    if (!shares || !failure.suspects().hasMessage() || failure.examination().brokeOnlyTheLaw()) {
      return shrinking.get();
    }
    List<Case> cases =
        bySymptom.computeIfAbsent(failure.suspects().symptom(), first -> new ArrayList<>());
    synchronized (cases) {
      for (Case each : cases) {
        if (each.needs().explains(failure.suspects())) {
          return Optional.of(each.shrunk());
        }
      }
      Optional<Shrunk> shrunk = shrinking.get();
      shrunk.ifPresent(it -> needs.apply(it).ifPresent(cause -> cases.add(new Case(cause, it))));
      return shrunk;
    }
  }
}
