package org.goconform.toolchains.process;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Closes the processes and folders that are still open when the JVM stops, as on Ctrl-C. */
final class Reaper {
  /** A process or a folder. Closing it twice is harmless. */
  interface Resource extends AutoCloseable {
    @Override
    void close();
  }

  private static final List<Resource> OPEN = new ArrayList<>();
  private static final CountDownLatch STOPPING = new CountDownLatch(1);

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(Reaper::closeAll, "goconform-reaper"));
    } catch (IllegalStateException alreadyStopping) {
      STOPPING.countDown();
    }
  }

  private Reaper() {}

  /** Opens a resource under the lock, so that none slips past a shutdown. */
  static synchronized <T extends Resource> T watch(Supplier<T> opener) {
    cancelIfStopping();
    T resource = opener.get();
    OPEN.add(resource);
    return resource;
  }

  static synchronized void forget(Resource resource) {
    OPEN.remove(resource);
  }

  /** Runs {@code action} while no process is being started. */
  static synchronized void exclusively(Runnable action) {
    cancelIfStopping();
    action.run();
  }

  static void cancelIfStopping() {
    if (STOPPING.getCount() == 0) {
      throw new CancellationException("goconform is stopping");
    }
  }

  /** A terminal signals the children too, and they may die before the JVM has heard of it. */
  static void awaitPossibleStop() throws InterruptedException {
    if (STOPPING.await(1, TimeUnit.SECONDS)) {
      cancelIfStopping();
    }
  }

  private static void closeAll() {
    List<Resource> newestFirst;
    synchronized (Reaper.class) {
      STOPPING.countDown();
      newestFirst = new ArrayList<>(OPEN);
    }
    // A process is newer than the folder that it writes to.
    Collections.reverse(newestFirst);
    newestFirst.forEach(Resource::close);
  }
}
