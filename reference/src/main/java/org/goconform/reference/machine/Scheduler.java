package org.goconform.reference.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.hooks.Referee;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.jspecify.annotations.Nullable;

/**
 * Runs goroutines one at a time. Without a referee each runs until it blocks or has had its share
 * of steps. With one, any may go on before each operation that another could see.
 */
final class Scheduler {
  /** How many goroutines may have begun and not ended, each of which takes a thread. */
  private static final int MOST_CARRIERS = 12_000;

  /** The first few stacks hold as many calls as that of the main goroutine does. */
  private static final int DEEP_STACKS = 16;

  private static final long DEEP_STACK_BYTES = 512L << 20;
  private static final long STACK_BYTES = 4L << 20;
  private static final int STEPS_OF_A_TURN = 4096;

  /** What a switch of threads costs, in steps. */
  private static final int STEPS_OF_A_SWITCH = 8;

  private static final int MOST_GOROUTINES = 1 << 20;

  private final Run run;
  private final @Nullable Referee referee;
  private final Goroutine main;

  /** Those that are neither running nor blocked. */
  private final Deque<Goroutine> ready = new ArrayDeque<>();

  private final List<Carrier> carriers = new ArrayList<>();
  private final Deque<Carrier> idle = new ArrayDeque<>();
  private Goroutine current;
  private int alive = 1;
  private int steps;
  private boolean closed;

  /** What has ended the run in another goroutine, for the main one to throw. */
  private @Nullable Throwable outcome;

  private int outcomeLine;

  /** Unwinds a goroutine that outlives its run. */
  private static final class Dismissed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Dismissed() {
      super(null, null, false, false);
    }
  }

  Scheduler(Run run) {
    this.run = run;
    referee = run.referee;
    main = new Goroutine(newStrand(), () -> {}, run.line);
    main.carrier = new Carrier();
    current = main;
  }

  Goroutine current() {
    return current;
  }

  boolean hasOthers() {
    return alive > 1 || current != main;
  }

  void start(Runnable body) {
    if (++alive > MOST_GOROUTINES) {
      throw tooMany(MOST_GOROUTINES);
    }
    Goroutine child = new Goroutine(newStrand(), body, run.line);
    child.strand.acquire(current.strand.release());
    ready.add(child);
  }

  /** Counts a step, so that a goroutine which never blocks does not keep the others waiting. */
  void tick() {
    if (++steps >= STEPS_OF_A_TURN && (referee == null || !referee.forbidsPreemption())) {
      giveWay();
    }
  }

  void giveWay() {
    steps = 0;
    ready.add(current);
    block();
  }

  /** Comes before each operation whose order another goroutine could tell. */
  void beforeOperation() {
    if (referee != null) {
      ready.addFirst(current);
      block();
    }
  }

  /** Waits until the target's output has these pieces next, or nothing else can happen. */
  void beforePrinting(List<Piece> pieces) {
    if (referee != null && !referee.forbidsPreemption()) {
      current.gate = referee.turnToPrint(pieces);
      beforeOperation();
    }
  }

  /** Waits until the target has nothing left but this ending, or nothing else can happen. */
  void beforeEnding(Halt end) {

    if (referee != null
        && end.ending().isOrderly()
        && end.ending() != Ending.DEADLOCKED
        && outcome == null) {
      current.gate = referee.turnToEnd(end.ending(), String.valueOf(end.getMessage()));
      current.ending = true;
      beforeOperation();
    }
  }

  void wake(Goroutine blocked) {
    ready.add(blocked);
  }

  /** Lets others run until the running goroutine is woken and picked. */
  void block() {
    Goroutine self = current;
    Goroutine next = next();
    if (next != self) {
      self.save(run);
      enter(next);
      Objects.requireNonNull(self.carrier).sleep();
      if (closed) {
        throw new Dismissed();
      }
      if (outcome != null) {
        run.line = outcomeLine;
        rethrow(outcome);
      }
    }
  }

  /** Ends the threads, one at a time, since each unwinds through the state of the run. */
  void close() {
    closed = true;
    carriers.forEach(Carrier::dismiss);
  }

  private Strand newStrand() {
    return referee == null ? new Strand(0, false) : referee.newStrand();
  }

  private Goroutine next() {
    if (ready.isEmpty()) {
      run.line = current == main ? run.line : main.line();
      throw Run.deadlock();
    }
    if (referee == null) {
      return ready.remove();
    }
    List<Goroutine> able = new ArrayList<>(ready.size());
    for (Goroutine each : ready) {
      if (each.gate == null || each.gate.getAsBoolean()) {
        able.add(each);
      }
    }
    if (able.isEmpty()) {
      // The run has to differ from the transcript, and a line says more than an ending.
      able.add(ready.stream().filter(each -> !each.ending).findFirst().orElse(ready.element()));
    }
    List<Strand> strands = new ArrayList<>(able.size());
    able.forEach(each -> strands.add(each.strand));
    Goroutine picked = able.get(referee.pick(strands));
    ready.remove(picked);
    picked.gate = null;
    return picked;
  }

  /** Hands the run to a goroutine. The caller must not touch the run afterwards. */
  private void enter(Goroutine next) {
    run.charge(STEPS_OF_A_SWITCH);
    Carrier carrier = next.carrier != null ? next.carrier : !idle.isEmpty() ? idle.pop() : hire();
    next.carrier = carrier;
    resume(next);
    carrier.wake();
  }

  private void resume(Goroutine next) {
    current = next;
    steps = 0;
    next.restore(run);
  }

  private Carrier hire() {
    int number = carriers.size();
    if (number == MOST_CARRIERS) {
      throw tooMany(MOST_CARRIERS);
    }
    Carrier carrier =
        new Carrier(this::carry, number < DEEP_STACKS ? DEEP_STACK_BYTES : STACK_BYTES);
    try {
      carrier.start();
    } catch (OutOfMemoryError noThread) {
      throw tooMany(number);
    }
    carriers.add(carrier);
    return carrier;
  }

  /** The life of a carrier other than that of the main goroutine. */
  private void carry(Carrier self) {
    try {
      for (self.sleep(); !closed; self.sleep()) {
        Goroutine next = finish();
        while (next.carrier == null) {
          next.carrier = self;
          resume(next);
          next = finish();
        }
        idle.push(self);
        enter(next);
      }
    } catch (RuntimeException | Error end) {
      if (!closed) {
        outcome = end;
        outcomeLine = run.line;
        resume(main);
        Objects.requireNonNull(main.carrier).wake();
      }
    }
  }

  /** Runs the current goroutine to its end, and gives the one that follows it. */
  private Goroutine finish() {
    run.untilItEnds(current.body);
    alive--;
    return next();
  }

  private static Halt tooMany(int most) {
    return new Halt(Ending.NOT_RUN, "the program has more than " + most + " goroutines under way");
  }

  private static void rethrow(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    throw (RuntimeException) thrown;
  }
}
