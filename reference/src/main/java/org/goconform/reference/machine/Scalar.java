package org.goconform.reference.machine;

import org.goconform.reference.values.Values;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** A variable that holds a boolean, a number or a function, and so stays with the evaluator. */
public final class Scalar implements Place {
  private Value value;

  Scalar(Value value) {
    this.value = value;
  }

  public static boolean is(Type type) {
    return Values.scalarZero(type) != null;
  }

  @Override
  public Value load() {
    return value;
  }

  @Override
  public void store(Value stored) {
    value = stored;
  }

  @Override
  public Place field(int position) {
    throw new IllegalStateException("a scalar has no fields");
  }

  @Override
  public Place element(long index) {
    throw new IllegalStateException("a scalar has no elements");
  }

  @Override
  public Value address() {
    throw new IllegalStateException("an addressed variable lives on the heap");
  }
}
