package org.goconform.runner;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.expect.Known;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.generate.Trials;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.triage.Casebook;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Target;

/**
 * One run of some rules on some targets. Each rule has a thread that mostly waits. A few of them
 * have trials under way at a time, which a fixed pool of workers runs and judges.
 */
public final class Check {
  /** Enough rules under way to fill a compiler's batches. */
  private static final int RULES_FOR_BATCHES = 40;

  /** The evaluator recurses as deeply as the Go program does. */
  private static final long STACK_BYTES = 32 << 20;

  private final Options options;
  private final Listener listener;
  private final Trials trials;
  private final ExecutorService workers;
  private final ExecutorService ruleThreads;
  private final int rulesAtOnce;
  private final Duration budget;
  private final List<Lane> lanes = new ArrayList<>();
  private final IdentityHashMap<Target, Lane> baselines = new IdentityHashMap<>();
  private final List<RuleRun> runs = new ArrayList<>();
  private final Map<Tally, Result> results = new ConcurrentHashMap<>();
  private final CompletableFuture<Report> outcome = new CompletableFuture<>();

  /**
   * The caller opens and closes the targets.
   *
   * @param expectations by the target's name
   */
  public Check(
      List<Target> targets,
      Options options,
      Map<String, Expectations> expectations,
      Listener listener) {
    this(targets, options, Setup.of(expectations), listener);
  }

  /** The caller opens and closes the targets. */
  public Check(List<Target> targets, Options options, Setup setup, Listener listener) {
    this(targets, options, setup, listener, Schedule.BUDGET);
  }

  Check(List<Target> targets, Options options, Setup setup, Listener listener, Duration budget) {
    if (targets.isEmpty()) {
      throw new CannotRun("there is no target to check");
    }
    this.options = options;
    this.listener = new SerialListener(listener);
    this.budget = budget;
    boolean batches =
        Stream.concat(targets.stream(), setup.baselines().values().stream())
            .anyMatch(target -> target.info().batchSize() > 1);
    rulesAtOnce = Math.max(batches ? RULES_FOR_BATCHES : 0, 2 * options.threads());
    workers = daemons(options.threads(), "worker");
    ruleThreads = daemons(Math.max(1, options.rules().size()), "rule");
    Semaphore places = new Semaphore(rulesAtOnce, true);
    Map<Lane, Known> known = new LinkedHashMap<>();
    for (Target target : targets) {
      Lane lane = new Lane(target, options.seed(), workers, options.threads());
      lanes.add(lane);
      known.put(
          lane,
          new Known(
              setup.expectations().getOrDefault(lane.info().name(), Expectations.NONE), lane));
    }
    trials = setup.trials().orElseGet(() -> new Generator(PropertyIndex.bundled(), options.seed()));
    for (Target other : setup.baselines().values()) {
      baselines.putIfAbsent(other, new Lane(other, options.seed(), workers, options.threads()));
    }
    // A hunt's tries are not those of any later run.
    boolean records = setup.records() && options.time().isEmpty();
    Map<Lane, Casebook> casebooks = new HashMap<>();
    lanes.forEach(lane -> casebooks.put(lane, Casebook.of(purpose(setup, lane), lane, lanes)));
    for (SpecRule rule : options.rules()) {
      List<Tally> tallies = new ArrayList<>();
      known.forEach(
          (lane, itsOwn) ->
              tallies.add(
                  new Tally(
                      rule,
                      lane,
                      itsOwn,
                      setup.baseline(lane.info().name()).map(baselines::get),
                      records,
                      Objects.requireNonNull(casebooks.get(lane)))));
      runs.add(
          new RuleRun(
              rule,
              tallies,
              new RuleRun.Services(
                  trials, workers, places, this.listener, () -> progressed(rule))));
    }
  }

  /** One fault of a runtime fails many rules, and with a control each step costs two builds. */
  private Casebook.Purpose purpose(Setup setup, Lane lane) {
    return options.time().isPresent()
        ? Casebook.Purpose.HUNT
        : setup.records() || lane.hasControl() ? Casebook.Purpose.RECORD : Casebook.Purpose.CHECK;
  }

  private static ExecutorService daemons(int count, String name) {
    return Executors.newFixedThreadPool(
        count,
        task -> {
          Thread thread = new Thread(null, task, "goconform-" + name, STACK_BYTES);
          thread.setDaemon(true);
          return thread;
        });
  }

  /** Runs to the end, or until it is cancelled; a target's {@link CannotRun} ends it too. */
  public Report run() {
    Schedule schedule = new Schedule(options, budget, rulesAtOnce);
    CountDownLatch unfinished = new CountDownLatch(runs.size());
    for (RuleRun run : runs) {
      ruleThreads.execute(() -> complete(run, schedule, unfinished));
    }
    try {
      return runs.isEmpty() ? report(false) : Lane.await(outcome);
    } catch (CancellationException e) {
      return cancel();
    } finally {
      stop(List.of(ruleThreads, workers));
    }
  }

  /** Waits a moment for programs that are still running, since their target is closed next. */
  private static void stop(List<ExecutorService> pools) {
    pools.forEach(ExecutorService::shutdownNow);
    try {
      for (ExecutorService pool : pools) {
        pool.awaitTermination(2, TimeUnit.SECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Ends the run at once, with the finished results and the failures found so far. */
  public Report cancel() {
    Report partial = report(true);
    outcome.complete(partial);
    return outcome.exceptionally(failed -> partial).join();
  }

  private void complete(RuleRun run, Schedule schedule, CountDownLatch unfinished) {
    try {
      try {
        advance(run, schedule);
        for (Tally tally : run.tallies()) {
          publish(tally, tally.result(options.time().isEmpty()));
        }
      } catch (CannotRun | CancellationException e) {
        throw e;
      } catch (RuntimeException e) {
        run.tallies().forEach(tally -> publish(tally, tally.error(e)));
      }
      progressed(run.rule());
      unfinished.countDown();
      if (unfinished.getCount() == 0) {
        outcome.complete(report(false));
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      outcome.completeExceptionally(e);
    }
  }

  private void advance(RuleRun run, Schedule schedule) throws InterruptedException {
    Interest interest = new Interest(run.rule(), options);
    do {
      for (Tally tally : run.tallies()) {
        int usual = trials.byDefault(run.rule(), tally.lane().info(), tally.lane().isRepeatable());
        tally.aimFor(interest.tries(options.tries().orElse(usual)));
      }
      run.advance(schedule);
      interest.learn(
          run.tallies().stream().mapToLong(Tally::causes).sum(),
          run.tallies().stream().mapToLong(Tally::failures).sum());
    } while (schedule.huntGoesOn() && !run.tallies().stream().allMatch(Tally::isStopped));
  }

  private void publish(Tally tally, Result result) {
    if (!outcome.isDone() && results.putIfAbsent(tally, result) == null) {
      listener.finished(result);
    }
  }

  private void progressed(SpecRule rule) {
    long programs =
        Stream.concat(lanes.stream(), baselines.values().stream()).mapToLong(Lane::programs).sum();
    listener.progress(
        new Listener.Progress(results.size(), runs.size() * lanes.size(), programs, rule.id()));
  }

  private Report report(boolean interrupted) {
    List<Result> ordered = new ArrayList<>();
    for (int lane = 0; lane < lanes.size(); lane++) {
      for (RuleRun run : runs) {
        Tally tally = run.tallies().get(lane);
        Optional.ofNullable(results.get(tally))
            .or(() -> tally.interim(options.time().isPresent()))
            .ifPresent(ordered::add);
      }
    }
    return new Report(options.seed(), List.copyOf(ordered), interrupted);
  }
}
