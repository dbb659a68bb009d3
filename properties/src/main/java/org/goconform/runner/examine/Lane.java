package org.goconform.runner.examine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * The way to one target. Where batches pay, programs from all rules wait in one queue, and a free
 * worker takes as many as fit. No program affects another, so who shares a batch changes nothing.
 */
public final class Lane {
  public static final String OUT_OF_TIME = "the time ran out";

  private final Target target;
  private final TargetInfo info;
  private final long seed;
  private final Executor workers;
  private final Semaphore running;
  private final Queue<Waiting> queue = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean turnWaits = new AtomicBoolean();
  private final LongAdder programs = new LongAdder();

  /** On whose behalf programs run: until when, and where the nanoseconds are booked. */
  public record Account(Deadline deadline, LongAdder nanos) {}

  private record Waiting(Specimen specimen, Account account, CompletableFuture<Transcript> ran) {}

  public Lane(Target target, long seed, Executor workers, int threads) {
    this.target = target;
    this.seed = seed;
    this.workers = workers;
    info = target.info();
    running = new Semaphore(threads, true);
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

  /** How many programs have run. */
  public long programs() {
    return programs.sum();
  }

  /** Examines the program: at once on this thread, or when its batch has run. */
  public CompletableFuture<Examination> submit(Specimen specimen, Account account) {
    CompletableFuture<Examination> examined = enter(specimen, account);
    dispatch();
    return examined;
  }

  /** Examines the programs, in one batch if they fit. */
  public List<Examination> examine(List<Specimen> specimens, Account account) {
    List<CompletableFuture<Examination>> examined =
        specimens.stream().map(specimen -> enter(specimen, account)).toList();
    dispatch();
    return examined.stream().map(Lane::await).toList();
  }

  private CompletableFuture<Examination> enter(Specimen specimen, Account account) {
    Optional<String> obstacle = specimen.obstacle(info);
    if (obstacle.isPresent()) {
      return CompletableFuture.completedFuture(Examination.notRun(obstacle.get()));
    }
    Waiting waiting = new Waiting(specimen, account, new CompletableFuture<>());
    CompletableFuture<Examination> examined =
        waiting.ran().thenApply(transcript -> specimen.examine(info, transcript));
    if (batches()) {
      queue.add(waiting);
    } else {
      run(List.of(waiting), seed);
    }
    return examined;
  }

  /** One turn at a time waits for a worker, behind the work that may add to its batch. */
  private void dispatch() {
    if (!queue.isEmpty() && turnWaits.compareAndSet(false, true)) {
      workers.execute(this::runQueued);
    }
  }

  /** Runs copies of the program with no other; a single one is built exactly as it is written. */
  public List<Examination> alone(Specimen specimen, int copies, long ownSeed, Account account) {
    Optional<String> obstacle = specimen.obstacle(info);
    if (obstacle.isPresent()) {
      return List.of(Examination.notRun(obstacle.get()));
    }

    List<Waiting> batch =
        Stream.generate(() -> new Waiting(specimen, account, new CompletableFuture<>()))
            .limit(Math.min(copies, info.batchSize()))
            .toList();
    run(batch, ownSeed);
    return batch.stream().map(each -> specimen.examine(info, await(each.ran()))).toList();
  }

  private void runQueued() {
    List<Waiting> batch = new ArrayList<>();
    Waiting next;
    while (batch.size() < info.batchSize() && (next = queue.poll()) != null) {
      batch.add(next);
    }
    turnWaits.set(false);
    dispatch();
    run(batch, seed);
  }

  private void run(List<Waiting> offered, long batchSeed) {
    try {
      running.acquire();
      try {
        runInTime(offered, batchSeed);
      } finally {
        running.release();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      offered.forEach(each -> each.ran().cancel(false));
    } catch (RuntimeException | Error e) {
      offered.forEach(each -> each.ran().completeExceptionally(e));
    }
  }

  private void runInTime(List<Waiting> offered, long batchSeed) {
    List<Waiting> batch = new ArrayList<>(offered.size());
    for (Waiting each : offered) {
      if (each.account().deadline().passed()) {
        each.ran().complete(notRun(OUT_OF_TIME));
      } else {
        batch.add(each);
      }
    }
    if (batch.isEmpty()) {
      return;
    }
    long start = System.nanoTime();
    List<Transcript> transcripts =
        target.run(batch.stream().map(each -> each.specimen().program()).toList(), batchSeed);
    if (transcripts.size() != batch.size()) {
      throw new CannotRun(
          info.name()
              + " gave "
              + transcripts.size()
              + " transcripts for "
              + batch.size()
              + " programs");
    }
    programs.add(batch.size());
    long share = (System.nanoTime() - start) / batch.size();
    for (int i = 0; i < batch.size(); i++) {
      batch.get(i).account().nanos().add(share);
      batch.get(i).ran().complete(transcripts.get(i));
    }
  }

  private static Transcript notRun(String why) {
    return Examination.notRun(why).actual();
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
