package org.goconform.reference.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.goconform.reference.hooks.Arbiter;
import org.goconform.reference.hooks.Budget;
import org.goconform.reference.hooks.Observer;
import org.goconform.reference.hooks.Referee;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.Pointers;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.runtime.Strings;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** The state of one run of a program. */
public final class Run {

  public final Memory memory;
  public final Strings strings;
  public final Slices slices;
  public final Maps maps;
  public final Interfaces interfaces;
  public final Pointers pointers;
  public final Channels channels;
  public final Probes probes;
  public final Observer observer;
  public final @Nullable Arbiter arbiter;
  public final TargetInfo target;
  public final Output output = new Output(this);

  public Place[] globals = {};
  public int line;
  public int depth;

  /** Set while an expression is evaluated only to see what it would give. */
  public boolean peeking;

  /** Set while the library ranges over a map for a caller to whom the order is nothing. */
  public boolean ignoresOrder;

  /** How many ranges over functions the running goroutine is in. */
  public int iterators;

  final @Nullable Referee referee;

  /** Null until the program needs one. */
  @Nullable Scheduler scheduler;

  List<Place> scoped = new ArrayList<>();

  private final boolean hasGoroutines;
  private @Nullable Communications communications;
  private @Nullable Locks locks;

  private final Budget budget;
  private final @Nullable Doubts doubts;

  public Run(
      GoRuntime runtime,
      Observer observer,
      @Nullable Arbiter arbiter,
      TargetInfo target,
      Budget budget,
      @Nullable Doubts doubts) {
    this.memory = runtime.memory();
    this.strings = runtime.strings();
    this.slices = runtime.slices();
    this.maps = runtime.maps();
    this.interfaces = runtime.interfaces();
    this.pointers = runtime.pointers();
    this.channels = runtime.channels();
    this.hasGoroutines = runtime.hasGoroutines();
    this.referee = arbiter == null ? null : arbiter.referee();
    this.probes = runtime.probes();
    this.observer = observer;
    this.arbiter = arbiter;
    this.target = target;
    this.doubts = doubts;
    this.budget = budget;
  }

  public void step() {
    budget.step();
    if (scheduler != null) {
      scheduler.tick();
    }
  }

  public void step(boolean ofLibrary) {
    if (!ofLibrary || budget.countsLibraryStep()) {
      step();
    }
  }

  /** Counts work as so many steps, during which no other goroutine runs. */
  public void charge(int steps) {
    budget.charge(steps);
  }

  /** Notes the statement in hand. One of the library's leaves the line of its caller. */
  public void at(int statementLine) {
    line = statementLine == 0 ? line : statementLine;
  }

  /** Runs the main goroutine, and gives what has ended the program. No thread outlives this. */
  public Halt main(Runnable body) {
    try {
      untilItEnds(
          () -> {
            body.run();
            exit(0);
          });
      // It has called runtime.Goexit, and the others go on.
      if (scheduler != null) {
        scheduler.block();
      }
      return deadlock();
    } catch (Halt end) {
      return end;
    } finally {
      int last = line;
      if (scheduler != null) {
        scheduler.close();
      }
      line = last;
    }
  }

  /** Runs a goroutine, and throws a {@link Halt} if it ends the program. */
  void untilItEnds(Runnable body) {
    try {
      runOrDie(body);
    } catch (Halt end) {
      if (scheduler != null) {
        scheduler.beforeEnding(end);
      }
      throw end;
    } catch (StackOverflowError overflow) {
      throw new Halt(Ending.NOT_RUN, "calls are nested too deeply for the evaluator's stack");
    } catch (Doubt unknown) {
      throw new Halt(Ending.NOT_RUN, "it is not known what a goroutine does");
    }
  }

  private void runOrDie(Runnable body) {
    try {
      body.run();
    } catch (RuntimePanic fault) {
      throw dying(new Panic(fault, line));
    } catch (Panic panic) {
      if (!panic.isExit()) {
        throw dying(panic);
      }
    }
  }

  private Halt dying(Panic panic) {
    try {
      String report = panic.report();
      line = panic.line;
      return new Halt(Ending.PANICKED, report);
    } catch (RuntimePanic | Panic another) {
      return new Halt(Ending.CRASHED, "fatal error: panic while printing panic value");
    }
  }

  static Halt deadlock() {
    return new Halt(Ending.DEADLOCKED, "all goroutines are asleep - deadlock!");
  }

  /** Starts a goroutine. */
  public void go(Runnable body) {
    scheduler().start(body);
  }

  /** What ends the running goroutine, after its deferred calls. */
  public Panic goexit() {
    return new Panic(null, null, line);
  }

  public boolean hasOtherGoroutines() {
    return scheduler != null && scheduler.hasOthers();
  }

  public Communications communications() {
    if (communications == null) {
      communications = new Communications(this, channels);
    }
    return communications;
  }

  public Locks locks() {
    if (locks == null) {
      locks = hasGoroutines ? new SharedLocks(this, scheduler()) : new LoneLocks(memory);
    }
    return locks;
  }

  private Scheduler scheduler() {
    if (!hasGoroutines) {
      throw new Halt(Ending.NOT_RUN, "the target's runtime has no goroutines");
    }
    if (scheduler == null) {
      scheduler = new Scheduler(this);
    }
    return scheduler;
  }

  /** Ends the program, without its deferred calls. */
  public void exit(int status) {
    Transcript end = Transcript.exited("", status);
    throw new Halt(end.ending(), end.detail());
  }

  /** Lets the other goroutines run. */
  public void yieldToOthers() {
    if (scheduler != null) {
      scheduler.giveWay();
    }
  }

  public int choose(int ways) {
    return arbiter == null ? 0 : arbiter.choose(ways);
  }

  /** Whether each time at which an operand could be read is put to the arbiter. */
  public boolean triesOperandOrders() {
    return arbiter != null && !arbiter.guessesOperandOrder();
  }

  public void leaveOpen(String what) {
    if (arbiter != null) {
      arbiter.leaveOpen(what);
    }
  }

  boolean isDoubting() {
    return doubts != null;
  }

  public Doubts doubts() {
    return Objects.requireNonNull(doubts);
  }

  /** Whether this run takes the less usual of two ways between which a doubt decides. */
  public boolean branchesInDoubt() {
    return Objects.requireNonNull(arbiter).branchesInDoubt();
  }

  /** Panics, with a value that is not known, if this run is to. */
  public void mayPanicInDoubt() {
    if (Objects.requireNonNull(arbiter).panicsInDoubt()) {
      throw new Panic(() -> "some panic", new Scalar(Doubt.ANY), line);
    }
  }

  /** Ends the program as the target's ended, if that is one of these endings and this run is to. */
  public void mayEndInDoubt(Set<Ending> endings) {
    Objects.requireNonNull(arbiter).mayEndInDoubt(endings);
  }

  /** Opens a scope, for {@link #leave}. */
  public int enter() {
    return scoped.size();
  }

  /** Has a variable freed when the innermost scope is left. */
  Place inScope(Place variable) {
    scoped.add(variable);
    return variable;
  }

  public void leave(int scope) {
    for (int i = scoped.size() - 1; i >= scope; i--) {
      memory.free(scoped.remove(i));
    }
  }

  /** Keeps a value beyond its statement, until {@link #take}. */
  public Place keep(Type type, Value value) {
    if (Scalar.is(type) || value instanceof Doubt) {
      return new Scalar(value);
    }
    Place place = memory.declare(type);
    place.store(value);
    return place;
  }

  public Value[] take(List<Place> kept) {
    Value[] values = new Value[kept.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = take(kept.get(i));
    }
    return values;
  }

  Value take(Place kept) {
    Value value = kept.load();
    if (!(kept instanceof Scalar)) {
      memory.free(kept);
    }
    return value;
  }
}
