package org.goconform.cli;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goconform.cli.report.Merge;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Version;
import org.goconform.cli.terminal.ProgressText;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.Setup;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Edition;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Target;
import org.goconform.toolchains.batch.Progress;

/** A run in progress: it shows how far it is, and keeps what it has whenever it is stopped. */
final class Session implements Listener {
  private static final long TICK_MILLIS = 200;
  private static final Duration CHECKPOINT = Duration.ofSeconds(2);

  private final List<Target> targets;
  private final Setup setup;
  private final Options options;
  private final Conclusion conclusion;
  private final Run start;
  private final ProgressText text;
  private final long startedAt = System.nanoTime();
  private final Timer clock = new Timer("goconform-progress", true);
  private final List<Result> finished = new ArrayList<>();
  private volatile Progress progress = new Progress(0, 0, 0, "");
  private Duration lastCheckpoint = Duration.ZERO;
  private int checkpointed;
  private boolean over;

  /** A session for one shard's share of {@code whole}. */
  Session(List<Target> targets, Setup setup, Options whole, Shard shard, Conclusion conclusion) {
    this.targets = targets;
    this.setup = setup;
    this.options = whole.withShard(shard);
    this.conclusion = conclusion;
    List<Run.Subject> subjects =
        targets.stream()
            .map(Target::info)
            .map(
                info ->
                    new Run.Subject(
                        info.name(),
                        info.description(),
                        options.seed(),
                        info.release(),
                        setup.baseline(info.name()).map(other -> other.info().name()).orElse("")))
            .toList();
    this.start =
        new Run(
            new Report(options.seed(), List.of(), true),
            subjects,
            conclusion.outputs().strict(),
            shard,
            plan(whole));
    this.text = new ProgressText(conclusion.console(), targets.size(), whole.time());
  }

  /** A digest of what decides the programs. Each shard of a hunt has a seed of its own. */
  private static String plan(Options whole) {
    List<String> ids = whole.rules().stream().map(SpecRule::id).toList();
    String seed = whole.time().isPresent() ? "hunt" : Long.toString(whole.seed());
    String plan =
        List.of(Version.CURRENT, Edition.CURRENT, ids, seed, whole.tries().orElse(0)).toString();
    return UUID.nameUUIDFromBytes(plan.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** Checks the rules, and hands the run to {@code conclude} however it ends. */
  Run check(Consumer<Run> conclude) {
    Check check = new Check(targets, options, setup, this);
    return with(run(check::run, check::cancel, report -> conclude.accept(with(report))));
  }

  Run with(Report report) {
    return start.with(report);
  }

  /**
   * Does the work and concludes. On Ctrl-C or SIGTERM, and if a target gives out half-way, it
   * concludes with what {@code cancel} has instead.
   */
  <R> R run(Supplier<R> work, Supplier<R> cancel, Consumer<R> conclude) {
    text.announce(start, options.rules().size());
    checkpoint();
    clock.schedule(new Tick(), TICK_MILLIS, TICK_MILLIS);
    Finale<R> finale = new Finale<>(conclude);
    // The hook stays: after a normal end it does nothing, and during one it waits for the reports.
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> finale.with(cancel), "goconform-interrupt"));
    R result;
    try {
      result = work.get();
    } catch (RuntimeException | Error e) {
      try {
        finale.with(cancel);
      } catch (CannotRun alsoThis) {
        conclusion.console().complain(String.valueOf(alsoThis.getMessage()));
      }
      throw e;
    }
    finale.with(() -> result);
    return result;
  }

  @Override
  public void progress(Progress now) {
    progress = now;
  }

  @Override
  public synchronized void found(Finding finding) {
    if (!over) {
      conclusion.save(finding);
      text.found(finding);
    }
  }

  @Override
  public synchronized void finished(Result result) {
    if (!over) {
      finished.add(result);
      text.finished(result);
    }
  }

  private synchronized void tick() {
    if (over) {
      return;
    }
    Duration elapsed = elapsed();
    text.show(progress, elapsed);
    if (finished.size() > checkpointed
        && elapsed.minus(lastCheckpoint).compareTo(CHECKPOINT) >= 0) {
      checkpointed = finished.size();
      lastCheckpoint = elapsed;
      try {
        checkpoint();
      } catch (CannotRun e) {
        // The run goes on, since the disk may have room again by its end.
        conclusion.console().complain(String.valueOf(e.getMessage()));
      }
    }
  }

  private synchronized void checkpoint() {
    List<String> names = start.targets().stream().map(Run.Subject::name).toList();
    List<Result> results =
        finished.stream().sorted(Merge.order(names, Catalogue.bundled())).toList();
    conclusion.outputs().checkpoint(with(new Report(options.seed(), results, true)));
  }

  private synchronized void stop() {
    over = true;
    clock.cancel();
    text.end(elapsed());
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startedAt);
  }

  private final class Tick extends TimerTask {
    @Override
    public void run() {
      tick();
    }
  }

  /** Concludes once, for whichever thread comes first. The others wait until it has. */
  private final class Finale<R> {
    private final Consumer<R> conclude;
    private boolean reached;

    Finale(Consumer<R> conclude) {
      this.conclude = conclude;
    }

    synchronized void with(Supplier<R> outcome) {
      if (!reached) {
        reached = true;
        stop();
        conclude.accept(outcome.get());
      }
    }
  }
}
