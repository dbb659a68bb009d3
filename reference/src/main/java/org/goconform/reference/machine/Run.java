package org.goconform.reference.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goconform.reference.hooks.Arbiter;
import org.goconform.reference.hooks.Budget;
import org.goconform.reference.hooks.Observer;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.runtime.Strings;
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
  public final Probes probes;
  public final Observer observer;
  public final @Nullable Arbiter arbiter;
  public final TargetInfo target;
  public final Output output = new Output(this);

  public Place[] globals = {};
  public int line;
  int depth;

  /** Set while an expression is evaluated only to see what it would give. */
  public boolean peeking;

  private final Budget budget;
  private final @Nullable Doubts doubts;
  private final List<Place> scoped = new ArrayList<>();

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
    this.probes = runtime.probes();
    this.observer = observer;
    this.arbiter = arbiter;
    this.target = target;
    this.doubts = doubts;
    this.budget = budget;
  }

  public void step() {
    budget.step();
  }

  /** Ends the program, without its deferred calls. */
  public void exit(int status) {
    Transcript end = Transcript.exited("", status);
    throw new Halt(end.ending(), end.detail());
  }

  /** Lets the other goroutines run. */
  public void yieldToOthers() {}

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
      throw new Panic("some panic", new Scalar(Doubt.ANY), line);
    }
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

  Value take(Place kept) {
    Value value = kept.load();
    if (!(kept instanceof Scalar)) {
      memory.free(kept);
    }
    return value;
  }
}
