package org.goconform.reference.machine;

import org.goconform.reference.values.Doubt;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Where one variable is kept: with the evaluator, in a root of the runtime, or on the heap behind a
 * root.
 */
public final class Cell implements Locate, Eval {
  private final Variable variable;
  private final Type type;
  private final Type rootType;
  private final int slot;
  private final boolean global;
  private final boolean onHeap;
  private final boolean outlivesScope;
  private final @Nullable Value scalarZero;

  public Cell(Variable variable, int slot, boolean global) {
    this.variable = variable;
    this.type = variable.type();
    this.slot = slot;
    this.global = global;
    this.onHeap = variable.isAddressed();
    this.rootType = onHeap ? new PointerType(type) : type;
    this.outlivesScope = global || variable.isCaptured();
    this.scalarZero = onHeap ? null : Values.scalarZero(type);
  }

  public int slot() {
    return slot;
  }

  /** Whether a closure or a pointer could tell one instance of the variable from the next. */
  public boolean hasIdentity() {
    return onHeap || outlivesScope;
  }

  /** Makes a new, zeroed instance of the variable in the innermost scope. */
  public void declare(Frame frame) {
    Run run = frame.run;
    Place place;
    if (scalarZero != null) {
      place = new Scalar(scalarZero);
      if (outlivesScope && run.referee != null) {
        place = run.referee.watched(place);
      }
    } else {
      place = run.memory.declare(rootType);
      if (!outlivesScope) {
        run.inScope(place);
      }
      if (onHeap) {
        place.store(run.memory.allocate(type));
      }
    }
    (global ? run.globals : frame.cells)[slot] = place;
  }

  /** Replaces the variable by a new instance with the same value, as a loop does since Go 1.22. */
  public void renew(Frame frame) {
    Value value = valueOrDoubt(frame);
    if (outlivesScope) {
      declare(frame);
    } else {
      frame.cells[slot].store(frame.run.memory.allocate(type));
    }
    store(frame, value);
  }

  @Override
  public Place locate(Frame frame) {
    Place place = instance(frame);
    return onHeap ? frame.run.memory.deref(type, place.load()) : place;
  }

  @Override
  public Value eval(Frame frame) {
    Place place = locate(frame);
    // Here and in a store, the test lets the JVM inline the commonest kind of place.
    return place instanceof Scalar scalar ? scalar.load() : place.load();
  }

  public Value valueOrDoubt(Frame frame) {
    Doubt doubt =
        frame.run.isDoubting() ? frame.run.doubts().about(variable, instance(frame)) : null;
    return doubt != null ? doubt : eval(frame);
  }

  /** Assigns to the whole variable a value, which may be a doubt. */
  public void store(Frame frame, Value value) {
    if (frame.run.isDoubting()) {
      frame.run.doubts().assign(variable, instance(frame), value);
    }
    if (value instanceof Doubt) {
      return;
    }
    Place place = locate(frame);
    if (place instanceof Scalar scalar) {
      scalar.store(value);
    } else {
      place.store(value);
    }
  }

  /** Puts the variable in doubt, if it has been declared. */
  public void doubt(Frame frame) {
    if (instance(frame) != null) {
      store(frame, Doubt.ANY);
    }
  }

  private Place instance(Frame frame) {
    return global ? frame.run.globals[slot] : frame.cells[slot];
  }
}
