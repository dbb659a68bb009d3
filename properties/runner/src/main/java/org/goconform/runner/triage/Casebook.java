package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Contrast;
import org.goconform.runner.results.Verdict;

/** What the rules of a run have in common as they look into the failures of one target. */
public final class Casebook {
  /** What a run is for. */
  public enum Purpose {
    /** Its findings must not depend on timing, so each rule shrinks its own. */
    CHECK,
    /** A fault with a message is shrunk once, by whichever rule comes first. */
    RECORD,
    /** The same, and the choice of programs follows what has been found. */
    HUNT
  }

  /** For a target that is checked by itself. */
  public static final Casebook NONE = new Casebook(Purpose.CHECK, Map.of());

  private record Case(Cause needs, Shrunk shrunk) {}

  private final Purpose purpose;
  private final Map<String, Lane> others;
  private final Map<String, List<Case>> bySymptom = new ConcurrentHashMap<>();

  private Casebook(Purpose purpose, Map<String, Lane> others) {
    this.purpose = purpose;
    this.others = others;
  }

  /** For one of the run's targets. */
  public static Casebook of(Purpose purpose, Lane own, List<Lane> all) {
    Map<String, Lane> others = new LinkedHashMap<>();
    own.variants().forEach((flags, lane) -> others.put("with " + flags, lane));
    all.stream()
        .filter(lane -> !lane.equals(own) && lane.batches() && own.batches())
        .forEach(lane -> others.put("on " + lane.info().name(), lane));
    return new Casebook(purpose, others);
  }

  boolean hunts() {
    return purpose == Purpose.HUNT;
  }

  /** Runs a reproducer with the target's other flags, and on the run's other compilers. */
  Contrast contrast(Shrunk shrunk, Lane.Account account) {
    List<String> passes = new ArrayList<>();
    List<String> fails = new ArrayList<>();
    Examination own = shrunk.examination();
    boolean oneRunTells =
        !shrunk.showing().isNowAndThen()
            && !own.brokeOnlyTheLaw()
            && own.verdict() != Verdict.TIMEOUT;
    others.forEach(
        (name, lane) -> {
          if (oneRunTells
              && shrunk.specimen().fits(lane.info().word())
              && !lane.orderVaries(shrunk.specimen())) {
            Examination its = lane.alone(shrunk.specimen(), 1, lane.seed(), account).get(0);
            if (its.failed() || its.verdict() == Verdict.PASS) {
              (its.failed() ? fails : passes).add(name);
            }
          }
        });
    return new Contrast(passes, fails);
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
    if (purpose == Purpose.CHECK
        || !failure.suspects().hasTellingMessage()
        || failure.examination().brokeOnlyTheLaw()) {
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
