package org.goconform.reference.machine;

import org.goconform.spec.runtime.Place;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * A method and its receiver.
 *
 * @param kept holds the receiver, for a method value that may outlive its statement
 */
public record BoundMethod(Routine routine, Value receiver, @Nullable Place kept)
    implements Callable {
  @Override
  public Value[] call(Run run, Value[] arguments, @Nullable Panic recoverable) {
    Value[] all = new Value[arguments.length + 1];
    all[0] = kept == null ? receiver : kept.load();
    System.arraycopy(arguments, 0, all, 1, arguments.length);
    return routine.call(run, Routine.NO_VARIABLES, all, recoverable);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof BoundMethod that
        && routine == that.routine
        && receiver.equals(that.receiver);
  }

  @Override
  public int hashCode() {
    return receiver.hashCode();
  }
}
