package org.goconform.guest.machine;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** A machine that can report calls as they happen. */
public interface Watchable extends Machine {
  /** Tells {@code watcher} of each call of a function from now on. */
  void watch(int function, Watcher watcher);

  /** Sees calls, as words by position. */
  interface Watcher {
    /** Takes the arguments, and gives what takes the results if the function returns. */
    Consumer<IntUnaryOperator> entered(IntUnaryOperator arguments);
  }
}
