package org.goconform.cli;

import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/**
 * The script that started this JVM, if one did. Java itself exits with 1 when it cannot start or
 * runs out of native memory, so the script is told of a violation by a status of its own.
 */
final class Launcher {
  private static final int VIOLATION = 101;
  private static final long WATCH_MILLIS = 100;

  /** Its process id, or 0 where it cannot be watched. */
  private static final @Nullable Long PROCESS = Long.getLong("goconform.launcher");

  private Launcher() {}

  static int status(int status) {
    return status == 1 && PROCESS != null ? VIOLATION : status;
  }

  /** Ends the run if the script is killed, since nobody is then waiting for it. */
  static void follow() {
    if (PROCESS != null && PROCESS != 0) {
      new Timer("goconform-launcher", true)
          .schedule(new Watch(PROCESS), 2 * WATCH_MILLIS, WATCH_MILLIS);
    }
  }

  private static final class Watch extends TimerTask {
    private final long process;

    Watch(long process) {
      this.process = process;
    }

    @Override
    public void run() {
      if (ProcessHandle.of(process).isEmpty()) {
        System.exit(Main.COULD_NOT_RUN);
      }
    }
  }
}
