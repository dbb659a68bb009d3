package org.goconform.guest.machine;

import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** A machine that can report calls as they happen. */
public interface Watchable extends Machine {
  /** Tells {@code watcher} of each call of a function from outside the runtime, from now on. */
  void watch(int function, Watcher watcher);

  /** The file and line of a function, where the image has them. */
  Optional<String> source(int function);

  /** Sees calls begin. */
  interface Watcher {
    /** Takes the words of the arguments, by position. */
    Call entered(IntUnaryOperator arguments);
  }

  /** Sees one call end. */
  interface Call {
    Call IGNORED = new Call() {};

    /** Takes the result registers, and the address at which a larger result would be. */
    default void returned(IntUnaryOperator registers, int buffer) {}

    default void abandoned(RuntimeException cause) {}
  }
}
