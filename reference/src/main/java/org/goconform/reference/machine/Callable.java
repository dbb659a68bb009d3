package org.goconform.reference.machine;

import org.goconform.reference.values.Values;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A function value that is not nil. */
public interface Callable extends Value.Func {
  /** Calls it. A deferred call is given the panic that it may recover. */
  Value[] call(Run run, Value[] arguments, @Nullable Panic recoverable);

  static Value[] call(Run run, Value function, Value[] arguments, @Nullable Panic recoverable) {
    if (!(function instanceof Callable callable)) {
      throw Values.nilDereference();
    }
    return callable.call(run, arguments, recoverable);
  }
}
