package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.goconform.runner.examine.Deadline;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.reproducer.Reproducer;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Target;
import org.jspecify.annotations.Nullable;

/** The shrinking of a user's own failing program, for as long as that takes. */
public final class Reduction {
  private static final int WINDOW = 250;
  private static final int HANGS = 40;

  private final Replay input;
  private final Lane lane;
  private final Optional<Baseline> baseline;
  private final Consumer<Step> listener;
  private final Account account = new Account(Deadline.NEVER, new LongAdder());

  /** Each shorter form in turn, as it failed in its batch. */
  private final List<Shrunk> trail = new ArrayList<>();

  private volatile @Nullable Shrunk best;

  /**
   * A form of the program that fails.
   *
   * @param tried how many programs the target has run so far
   */
  public record Step(Program program, Examination failure, long tried) {}

  /** The listener hears of the program as it is, and then of each shorter form. */
  public Reduction(
      Replay input, Target target, Optional<Target> baseline, Consumer<Step> listener) {
    this.input = input;
    this.listener = listener;
    lane = new Lane(target, input.seed(), Runnable::run, 1);
    this.baseline =
        baseline.map(other -> new Baseline(new Lane(other, input.seed(), Runnable::run, 1)));
  }

  /**
   * Shrinks the program.
   *
   * @param strict whether a deviation from customary behaviour is a failure
   * @throws CannotRun if it has no failure to keep
   */
  public void run(boolean strict) {
    Shrunk start = failure(strict);
    boolean masked = baseline.isPresent() && isMasked(start, baseline.get());
    if (!masked) {
      reached(start);
    }
    int window = Math.min(WINDOW, lane.info().batchSize());
    Shrunk end = shrink(start, masked, window > 1 && showsInABatch(start) ? window : 1);
    if (end.program().source().equals(start.program().source()) && trail.size() > 1) {
      // The shortest form fails only beside other programs.
      end = shrink(lastThatFailsAlone(start), masked, 1);
    }
    best = end;
  }

  /** The shortest failing form so far as a reproducer. Any thread may ask at any time. */
  public Optional<String> reproducer() {
    return Optional.ofNullable(best)
        .map(
            it ->
                Reproducer.withoutRule(
                    lane.info(),
                    lane.seed(),
                    it.program().source(),
                    it.examination(),
                    it.showing()));
  }

  private Shrunk shrink(Shrunk start, boolean masked, int window) {
    Shrinking.Effort effort = new Shrinking.Effort(window, HANGS, Long.MAX_VALUE, true);
    Optional<Shrunk> end =
        new Shrinking(lane, baseline, account, start, masked, effort, this::reached).run();
    if (end.isEmpty()) {
      best = null;
      throw refusal("has no fault on " + lane.info().name() + " that the baseline is free of");
    }
    return end.get();
  }

  private void reached(Shrunk form) {
    trail.add(form);
    best = form;
    listener.accept(new Step(form.program(), form.examination(), lane.programs()));
  }

  private Shrunk failure(boolean strict) {
    String target = lane.info().name();
    input
        .obstacle(lane.info())
        .ifPresent(
            why -> {
              throw refusal("cannot run on " + target + ": " + why);
            });
    Specimen specimen = input.specimen();
    Examination first = lane.alone(specimen, 1, lane.seed(), account).get(0);
    Shrunk whole = new Shrunk(specimen, first);
    if (first.ran()
        && !first.failed()
        && (lane.orderVaries(specimen) || input.recorded().showing().isNowAndThen())) {
      whole =
          new Confirming(lane, account).alone(specimen, whole, Examination::failed).orElse(whole);
    }
    Examination seen = whole.examination();
    if (seen.verdict() == Verdict.SKIPPED) {
      throw refusal(
          (seen.ran() ? "is undecided on " : "cannot run on ")
              + target
              + ": "
              + seen.explanation());
    }
    if (!seen.verdict().isViolation(strict)) {
      throw refusal(
          "does not fail on "
              + target
              + (seen.failed()
                  ? "; --strict would count its deviation from customary behaviour"
                  : ", so there is nothing to reduce"));
    }
    if (seen.brokeOnlyTheLaw()) {
      throw refusal("breaks only the law in its header, which holds of no shorter program");
    }
    return whole;
  }

  /** Whether the baseline fails too, but in another way. */
  private boolean isMasked(Shrunk start, Baseline other) {
    Examination its = other.examine(List.of(start.specimen()), account).get(0);
    String name = other.info().name();
    if (!its.ran()) {
      throw refusal("cannot run on the baseline " + name + ": " + its.explanation());
    }
    if (its.failed() && its.outcome().equals(start.examination().outcome())) {
      throw refusal("fails in the same way on the baseline " + name);
    }
    return !Baseline.spares(its, start.examination());
  }

  /** A batch renames what a program declares and calls its {@code main}, which can hide a fault. */
  private boolean showsInABatch(Shrunk start) {
    return lane.sample(start.specimen(), 2, lane.seed(), account).stream()
            .anyMatch(Examination::failed)
        || lane.orderVaries(start.specimen());
  }

  private Shrunk lastThatFailsAlone(Shrunk start) {
    Shrunk found = start;
    for (int low = 0, high = trail.size() - 1; low < high; ) {
      int middle = (low + high) / 2;
      Shrunk form = trail.get(middle);
      Examination seen = lane.alone(form.specimen(), 1, lane.seed(), account).get(0);
      if (seen.failed()) {
        found = new Shrunk(form.specimen(), seen);
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    best = found;
    return found;
  }

  private CannotRun refusal(String why) {
    return new CannotRun(input.specimen().program().name() + " " + why);
  }
}
