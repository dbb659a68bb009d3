package org.goconform.reference.machine;

import org.goconform.spec.values.Value;

/** The locks and counters of package sync, each known by a pointer to an {@code int32}. */
public interface Locks {
  void lock(Value pointer);

  boolean tryLock(Value pointer);

  /** Says whether it was locked. */
  boolean unlock(Value pointer);

  /** Changes a counter, and gives what it is then. */
  long add(Value pointer, long delta);

  /** Waits until a counter is zero. */
  void await(Value pointer);
}
