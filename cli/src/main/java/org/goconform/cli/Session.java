package org.goconform.cli;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goconform.cli.report.Merge;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Text;
import org.goconform.cli.report.Version;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.ProgressText;
import org.goconform.cli.terminal.Table;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.Shard;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Target;

/** A run in progress: it shows how far it is, and keeps what it has whenever it is stopped. */
final class Session implements Listener {
  private static final Duration CHECKPOINT = Duration.ofSeconds(2);

  private final List<Target> targets;
  private final Options options;
  private final Conclusion conclusion;
  private final Run start;
  private final ProgressText progress;
  private final long startedAt = System.nanoTime();
  private final List<Result> finished = new ArrayList<>();
  private Duration lastCheckpoint = Duration.ZERO;
  private int checkpointed;
  private boolean concluded;

  /** A session for one shard's share of {@code whole}. */
  Session(List<Target> targets, Options whole, Shard shard, Conclusion conclusion) {
    this.targets = targets;
    this.options = whole.withShard(shard);
    this.conclusion = conclusion;
    List<Run.Subject> subjects =
        targets.stream()
            .map(Target::info)
            .map(info -> new Run.Subject(info.name(), info.description(), whole.seed()))
            .toList();
    this.start =
        new Run(
            new Report(whole.seed(), List.of(), true),
            subjects,
            conclusion.outputs().strict(),
            shard,
            plan(whole));
    this.progress =
        new ProgressText(conclusion.console(), targets.size(), whole.time(), this::elapsed);
  }

  /** A digest of what decides the programs. Each shard of a hunt has a seed of its own. */
  private static String plan(Options whole) {
    List<String> ids = whole.rules().stream().map(SpecRule::id).toList();
    String seed = whole.time().isPresent() ? "hunt" : Long.toString(whole.seed());
    String plan = List.of(Version.CURRENT, ids, seed, whole.tries().orElse(0)).toString();
    return UUID.nameUUIDFromBytes(plan.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** Checks the rules, and hands the run to {@code conclude} however it ends. */
  Run check(Map<String, Expectations> expectations, Consumer<Run> conclude) {
    Check check = new Check(targets, options, expectations, this);
    return with(run(check::run, check::cancel, report -> conclude.accept(with(report))));
  }

  Run with(Report report) {
    return start.with(report);
  }

  /** Does the work. On Ctrl-C or SIGTERM it concludes with what {@code cancel} gives instead. */
  <R> R run(Supplier<R> work, Supplier<R> cancel, Consumer<R> conclude) {
    announce();
    checkpoint();
    Object ending = new Object();
    AtomicBoolean ended = new AtomicBoolean();
    Consumer<Supplier<R>> end =
        outcome -> {
          synchronized (ending) {
            if (!ended.getAndSet(true)) {
              R result = outcome.get();
              stop();
              conclude.accept(result);
            }
          }
        };
    // The hook stays: after a normal end it does nothing, and during one it waits for the reports.
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> end.accept(cancel), "goconform-interrupt"));
    R result;
    try {
      result = work.get();
    } catch (RuntimeException | Error e) {
      if (hasResults()) {
        end.accept(cancel);
      }
      ended.set(true);
      stop();
      throw e;
    }
    end.accept(() -> result);
    return result;
  }

  private void announce() {
    Console console = conclusion.console();
    String what = Text.count(options.rules().size(), "rule");
    String part = start.shard().equals(Shard.WHOLE) ? "" : " (shard " + start.shard() + ")";
    console
        .err()
        .println(
            (options.time().isPresent() ? "Hunting in " : "Checking ")
                + what
                + part
                + " with seed "
                + options.seed()
                + " on");
    Table table = new Table();
    start
        .targets()
        .forEach(
            target ->
                table.add(console.bold(Text.line(target.name())), Text.line(target.description())));
    table.print(console.err(), "  ");
    console.err().println();
  }

  private synchronized boolean hasResults() {
    return !finished.isEmpty();
  }

  private synchronized void stop() {
    concluded = true;
    progress.end();
  }

  @Override
  public synchronized void progress(Progress now) {
    progress.progress(now);
    if (!concluded
        && finished.size() > checkpointed
        && elapsed().minus(lastCheckpoint).compareTo(CHECKPOINT) >= 0) {
      checkpoint();
    }
  }

  @Override
  public synchronized void found(Finding finding) {
    if (!concluded) {
      conclusion.save(finding);
      progress.found(finding);
    }
  }

  @Override
  public synchronized void finished(Result result) {
    finished.add(result);
    progress.finished(result);
  }

  private synchronized void checkpoint() {
    conclusion.outputs().checkpoint(this::soFar);
    checkpointed = finished.size();
    lastCheckpoint = elapsed();
  }

  private Run soFar() {
    List<String> names = start.targets().stream().map(Run.Subject::name).toList();
    List<Result> results =
        finished.stream().sorted(Merge.order(names, Catalogue.bundled())).toList();
    return with(new Report(options.seed(), results, true));
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startedAt);
  }
}
