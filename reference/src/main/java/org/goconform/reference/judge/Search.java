package org.goconform.reference.judge;

import java.util.Iterator;
import java.util.function.Supplier;
import org.goconform.reference.runtime.Custom;
import org.jspecify.annotations.Nullable;

/** Tries the legal runs of one plan until one gives the transcript. */
final class Search {
  /** How many runs are tried before it gives up, and how many steps they may take together. */
  private static final int MAX_RUNS = 4096;

  private static final long MAX_STEPS = 2_000_000;

  static final String SCHEDULES = "more schedules of goroutines than the judge can try";

  /** The run that gives the transcript, if one was found. */
  @Nullable Attempt accepted;

  /** Why the search may have missed a run, if it may. */
  @Nullable String open;

  /** Whether it would miss one with more choices in doubt too. */
  boolean hopeless;

  /** A custom that some run relied on. */
  @Nullable Custom custom;

  /** The plan as it stands after all revisions. */
  Plan plan;

  private final Case subject;
  private Plan closestPlan;
  private Supplier<Trail> closestTrail = Trail::new;
  private long closest = -1;

  Search(Case subject, Plan plan) {
    this.subject = subject;
    this.plan = plan;
    closestPlan = plan;
    boolean ended = false;
    while (!ended) {
      try {
        run();
        ended = true;
      } catch (Plan.Revised revised) {
        this.plan = revised.plan;
      }
    }
  }

  /** Whether no run of the plan gives the transcript. */
  boolean refutes() {
    return accepted == null && open == null;
  }

  /** The run that follows the transcript furthest, to its end. */
  Attempt closest() {
    return Attempt.whole(subject, closestPlan, closestTrail.get());
  }

  private void run() {
    if (plan.mode() == Mode.GUESS) {
      Trail trail = new Trail();
      Attempt guess = attempt(trail);
      if (accepted == null && subject.startsGoroutines && !guess.gaveUp()) {
        climb(guess);
      }
      plan = plan.in(Mode.SEARCH);
      if (accepted != null || guess.gaveUp() || !(guess.guessed || trail.advance())) {
        return;
      }
    }
    Trail trail = new Trail();
    long steps = 0;
    for (int runs = 0; runs < MAX_RUNS && (steps < MAX_STEPS || runs < 2); runs++) {
      steps += attempt(trail).effort();
      if (accepted != null || !trail.advance()) {
        return;
      }
    }
    hopeless = subject.startsGoroutines;
    open =
        subject.startsGoroutines
            ? SCHEDULES
            : "more unprinted capacities and map orders than the judge can try";
  }

  /**
   * Keeps each single change that matches more of the output. The order in which goroutines arrive
   * shows long after it is chosen, so that a search from the last choice would not get to it.
   */
  private void climb(Attempt start) {
    long reached = start.console.progress();
    Iterator<Trail> detours = start.trail.detours(0);
    for (long steps = 0; accepted == null && steps < MAX_STEPS && detours.hasNext(); ) {
      Trail trail = detours.next();
      int settled = trail.settled();
      Attempt attempt = attempt(trail);
      steps += attempt.effort();
      if (attempt.console.progress() > reached) {
        reached = attempt.console.progress();
        detours = trail.detours(settled);
      }
    }
  }

  private Attempt attempt(Trail trail) {
    Attempt attempt = new Attempt(subject, plan, trail, null).run();
    if (attempt.accepts()) {
      accepted = attempt;
      return attempt;
    }
    if (attempt.schedule != null) {
      attempt.schedule.review();
    }
    if (open == null) {
      open = attempt.gaveUp() ? attempt.obstacle() : attempt.open;
      hopeless = attempt.gaveUp() || SCHEDULES.equals(open);
    }
    custom = attempt.custom == null ? custom : attempt.custom;
    if (attempt.console.progress() > closest) {
      closest = attempt.console.progress();
      closestPlan = plan;
      closestTrail = trail.replay();
    }
    return attempt;
  }
}
