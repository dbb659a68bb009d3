package org.goconform.reference.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.reference.hooks.Clock;
import org.goconform.reference.hooks.Referee;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.values.Value;

/** The locks and counters that goroutines share. */
final class SharedLocks implements Locks {
  private final Run run;
  private final Scheduler scheduler;
  private final Map<Value, State> locks = new HashMap<>();
  private final Map<Value, State> counters = new HashMap<>();

  private static final class State {
    final Deque<Goroutine> waiting = new ArrayDeque<>(0);

    /** What has been added to a counter and not yet taken from it, oldest first. */
    final List<Credit> credits = new ArrayList<>(0);

    /** For a lock, 1 while it is held. */
    long count;

    Clock released = Clock.START;
  }

  private record Credit(Strand.Epoch added, long amount) {}

  SharedLocks(Run run, Scheduler scheduler) {
    this.run = run;
    this.scheduler = scheduler;
  }

  @Override
  public void lock(Value pointer) {
    State lock = use(locks, pointer, Referee.Use.SEND);
    if (lock.count != 0) {
      lock.waiting.add(scheduler.current());
      scheduler.block();
    }
    hold(lock);
  }

  @Override
  public boolean tryLock(Value pointer) {
    State lock = use(locks, pointer, Referee.Use.LOOK);
    note(lock, Referee.Use.SEND);
    boolean free = lock.count == 0;
    if (free) {
      hold(lock);
    }
    return free;
  }

  /** It passes to the goroutine that has waited longest. */
  @Override
  public boolean unlock(Value pointer) {
    State lock = use(locks, pointer, Referee.Use.RECEIVE);
    boolean held = lock.count != 0;
    lock.released = scheduler.current().strand.release();
    if (lock.waiting.isEmpty()) {
      lock.count = 0;
    } else {
      scheduler.wake(lock.waiting.remove());
    }
    return held;
  }

  @Override
  public long add(Value pointer, long delta) {
    State counter = use(counters, pointer, delta > 0 ? Referee.Use.RAISE : Referee.Use.LOWER);
    Strand strand = scheduler.current().strand;
    counter.count += delta;
    if (delta <= 0) {
      spend(counter, -delta, strand.clock());
      counter.released = counter.released.join(strand.release());
    } else if (run.referee != null) {
      counter.credits.add(new Credit(strand.epoch(), delta));
    }
    while (counter.count == 0 && !counter.waiting.isEmpty()) {
      Goroutine waiter = counter.waiting.remove();
      waiter.strand.acquire(counter.released);
      scheduler.wake(waiter);
    }
    return counter.count;
  }

  @Override
  public void await(Value pointer) {
    State counter = use(counters, pointer, Referee.Use.AWAIT);
    if (counter.count == 0) {
      scheduler.current().strand.acquire(counter.released);
    } else {
      counter.waiting.add(scheduler.current());
      scheduler.block();
    }
  }

  /** Changes to a counter commute for as long as each decrease has an increase before it. */
  private void spend(State counter, long amount, Clock now) {
    long owed = run.referee == null ? 0 : amount;
    for (int i = counter.credits.size() - 1; i >= 0 && owed > 0; i--) {
      Credit credit = counter.credits.get(i);
      if (credit.added().precedes(now)) {
        if (credit.amount() > owed) {
          counter.credits.set(i, new Credit(credit.added(), credit.amount() - owed));
        } else {
          counter.credits.remove(i);
        }
        owed -= credit.amount();
      }
    }
    if (owed > 0 && scheduler.hasOthers()) {
      run.leaveOpen("whether the counter of a WaitGroup is raised before it is lowered");
    }
  }

  private void hold(State lock) {
    lock.count = 1;
    scheduler.current().strand.acquire(lock.released);
  }

  private State use(Map<Value, State> kind, Value pointer, Referee.Use use) {
    scheduler.beforeOperation();
    State state = kind.computeIfAbsent(pointer, first -> new State());
    note(state, use);
    return state;
  }

  private void note(State state, Referee.Use use) {
    if (run.referee != null) {
      run.referee.use(scheduler.current().strand, state, use, null);
    }
  }
}
