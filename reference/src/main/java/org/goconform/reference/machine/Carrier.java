package org.goconform.reference.machine;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** A thread that lends its stack to goroutines. Only one carrier of a run is awake at a time. */
final class Carrier {
  /** Goroutines that pass values to and fro get their turn back sooner than a thread can wake. */
  private static final int MOST_SPINS = 1 << 10;

  private static final int FEWEST_SPINS = 1 << 4;

  private final Thread thread;
  private volatile boolean called;
  private int spins = FEWEST_SPINS;

  /** The thread that calls this. */
  Carrier() {
    thread = Thread.currentThread();
  }

  Carrier(Consumer<Carrier> work, long stackBytes) {
    thread = new Thread(null, () -> work.accept(this), "goconform-goroutine", stackBytes);
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  void wake() {
    called = true;
    LockSupport.unpark(thread);
  }

  void sleep() {
    for (int i = 0; i < spins && !called; i++) {
      Thread.onSpinWait();
    }
    spins = called ? MOST_SPINS : spins > FEWEST_SPINS ? spins / 2 : spins;
    boolean interrupted = false;
    while (!called) {
      LockSupport.park(this);
      interrupted |= Thread.interrupted();
    }
    called = false;
    if (interrupted) {
      thread.interrupt();
    }
  }

  /** Wakes it for the last time, and waits until its thread has ended. */
  void dismiss() {
    wake();
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
