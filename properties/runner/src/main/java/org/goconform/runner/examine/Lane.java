package org.goconform.runner.examine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * The way to one target. Where batches pay, programs from all rules wait in one queue, and a free
 * worker takes as many as fit. Who shares a batch changes nothing, unless the target is at fault.
 */
public final class Lane {
  public static final String OUT_OF_TIME = "the time ran out";

  private static final int COPIES = 32;

  private final Target target;
  private final TargetInfo info;
  private final Optional<Control> control;
  private final long seed;
  private final Executor workers;
  private final Semaphore running;
  private final Queue<Waiting> queue = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean turnWaits = new AtomicBoolean();
  private final LongAdder programs = new LongAdder();

  /** On whose behalf programs run: until when, and where the nanoseconds are booked. */
  public record Account(Deadline deadline, LongAdder nanos) {}

  /** A program that has run, after those in its batch. */
  private record Ran(Waiting waiting, Transcript transcript, List<Program> earlier) {}

  private record Waiting(Specimen specimen, Account account, CompletableFuture<Examination> seen) {}

  public Lane(Target target, long seed, Executor workers, int threads) {
    this.target = target;
    this.seed = seed;
    this.workers = workers;
    info = target.info();
    control = Control.of(target);
    running = new Semaphore(threads, true);
  }

  /** The ways to the target with other flags, by those flags. They are for single programs. */
  public Map<String, Lane> variants() {
    Map<String, Lane> lanes = new TreeMap<>();
    target
        .variants()
        .forEach((flags, variant) -> lanes.put(flags, new Lane(variant, seed, workers, 1)));
    return lanes;
  }

  public TargetInfo info() {
    return info;
  }

  public long seed() {
    return seed;
  }

  public boolean batches() {
    return info.batchSize() > 1;
  }

  /** Whether a program does the same on every run with one seed. */
  public boolean isRepeatable() {
    return target.isRepeatable();
  }

  /** Whether two runs of the program may differ by the order of a map or of its goroutines. */
  public boolean orderVaries(Specimen specimen) {
    return !isRepeatable() && specimen.leavesOrderOpen(info.word());
  }

  public Optional<Program> joined(List<Program> members) {
    return target.joined(members);
  }

  /** Whether the target is a compiler that is run for the sake of its runtime. */
  public boolean hasControl() {
    return control.isPresent();
  }

  /** See {@link Examination#withCalls}. */
  public Examination withCalls(Program program, Examination failure) {
    return failure.withCalls(target, program, seed);
  }

  /** How many programs have run. */
  public long programs() {
    return programs.sum();
  }

  /** Examines the programs: at once on this thread, or when their batch has run. */
  public List<CompletableFuture<Examination>> submit(List<Specimen> specimens, Account account) {
    List<CompletableFuture<Examination>> examined = new ArrayList<>(specimens.size());
    List<Waiting> admitted = new ArrayList<>(specimens.size());
    for (Specimen specimen : specimens) {
      Waiting waiting = new Waiting(specimen, account, new CompletableFuture<>());
      examined.add(waiting.seen());
      specimen
          .obstacle(info)
          .ifPresentOrElse(
              obstacle -> waiting.seen().complete(Examination.notRun(obstacle)),
              () -> admitted.add(waiting));
    }
    if (batches()) {
      queue.addAll(admitted);
      dispatch();
    } else {
      run(admitted);
    }
    return examined;
  }

  /** Examines the programs, in one batch if they fit. */
  public List<Examination> examine(List<Specimen> specimens, Account account) {
    return submit(specimens, account).stream().map(Lane::await).toList();
  }

  /** One turn at a time waits for a worker, behind the work that may add to its batch. */
  private void dispatch() {
    if (!queue.isEmpty() && turnWaits.compareAndSet(false, true)) {
      workers.execute(this::runQueued);
    }
  }

  /** Runs the program several times with no other, built exactly as it is written. */
  public List<Examination> alone(Specimen specimen, int times, long ownSeed, Account account) {
    return together(List.of(specimen), times, ownSeed, account).get(0);
  }

  /**
   * Runs the program about so many times in the cheapest way, which may be as copies in a batch.
   */
  public List<Examination> sample(Specimen specimen, int runs, long ownSeed, Account account) {
    int copies = Math.min(Math.min(runs, COPIES), info.batchSize());
    return together(Collections.nCopies(copies, specimen), runs / copies, ownSeed, account).stream()
        .flatMap(List::stream)
        .toList();
  }

  /** Runs just these programs as one batch, several times, and gives the runs of each program. */
  public List<List<Examination>> together(
      List<Specimen> specimens, int times, long ownSeed, Account account) {
    Optional<String> obstacle =
        specimens.stream().flatMap(specimen -> specimen.obstacle(info).stream()).findFirst();
    List<List<Transcript>> runs =
        obstacle.isPresent()
            ? List.of()
            : holdingAPlace(
                () -> {
                  if (account.deadline().passed()) {
                    return List.of();
                  }
                  long start = System.nanoTime();
                  List<List<Transcript>> all =
                      target.repeat(
                          specimens.stream().map(Specimen::program).toList(), times, ownSeed);
                  account.nanos().add(System.nanoTime() - start);
                  return all;
                });
    if (runs.isEmpty()) {
      return Collections.nCopies(
          specimens.size(), List.of(Examination.notRun(obstacle.orElse(OUT_OF_TIME))));
    }
    runs.forEach(transcripts -> count(transcripts, specimens.size()));
    List<List<Examination>> seen =
        IntStream.range(0, specimens.size())
            .mapToObj(
                i -> runs.stream().map(run -> specimens.get(i).examine(info, run.get(i))).toList())
            .toList();
    return control
        .map(other -> holdingAPlace(() -> other.excuseTogether(specimens, seen, ownSeed)))
        .orElse(seen);
  }

  private void runQueued() {
    List<Waiting> batch = new ArrayList<>();
    Waiting next;
    while (batch.size() < info.batchSize() && (next = queue.poll()) != null) {
      batch.add(next);
    }
    turnWaits.set(false);
    dispatch();
    run(batch);
  }

  private void run(List<Waiting> offered) {
    try {
      holdingAPlace(
          () -> {
            List<Ran> ran = new ArrayList<>(offered.size());
            for (int from = 0; from < offered.size(); from += info.batchSize()) {
              runInTime(
                  offered.subList(from, Math.min(offered.size(), from + info.batchSize())), ran);
            }
            judge(ran);
            return ran;
          });
    } catch (RuntimeException | Error e) {
      offered.forEach(each -> each.seen().completeExceptionally(e));
    }
  }

  private <T> T holdingAPlace(Supplier<T> work) {
    try {
      running.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    try {
      return work.get();
    } finally {
      running.release();
    }
  }

  private void runInTime(List<Waiting> offered, List<Ran> ran) {
    List<Waiting> batch = new ArrayList<>(offered.size());
    List<Program> members = new ArrayList<>(offered.size());
    for (Waiting each : offered) {
      if (each.account().deadline().passed()) {
        each.seen().complete(Examination.notRun(OUT_OF_TIME));
      } else {
        batch.add(each);
        members.add(each.specimen().program());
      }
    }
    if (batch.isEmpty()) {
      return;
    }
    long start = System.nanoTime();
    List<Transcript> transcripts = target.run(members, seed);
    count(transcripts, batch.size());
    long share = (System.nanoTime() - start) / batch.size();
    for (int i = 0; i < batch.size(); i++) {
      batch.get(i).account().nanos().add(share);
      ran.add(new Ran(batch.get(i), transcripts.get(i), members.subList(0, i)));
    }
  }

  private void judge(List<Ran> runs) {
    List<Waiting> suspects = new ArrayList<>();
    List<Examination> failures = new ArrayList<>();
    for (Ran ran : runs) {
      CompletableFuture<Examination> result = ran.waiting().seen();
      try {
        Examination seen = ran.waiting().specimen().examine(info, ran.transcript());
        if (seen.failed()) {
          suspects.add(ran.waiting());
          failures.add(seen.after(ran.earlier().stream().map(Program::source).toList()));
        } else {
          result.complete(seen);
        }
      } catch (RuntimeException ownLaw) {
        result.completeExceptionally(ownLaw);
      }
    }
    List<Examination> left =
        control
            .map(
                other ->
                    other.excuse(suspects.stream().map(Waiting::specimen).toList(), failures, seed))
            .orElse(failures);
    for (int i = 0; i < suspects.size(); i++) {
      suspects.get(i).seen().complete(left.get(i));
    }
  }

  private void count(List<Transcript> transcripts, int asked) {
    if (transcripts.size() != asked) {
      throw new CannotRun(
          info.name() + " gave " + transcripts.size() + " transcripts for " + asked + " programs");
    }
    programs.add(asked);
  }

  /** The value, or what was thrown in its place; an interrupt is a cancellation. */
  public static <T> T await(Future<T> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException thrown
          ? thrown
          : new IllegalStateException(e.getCause());
    }
  }
}
