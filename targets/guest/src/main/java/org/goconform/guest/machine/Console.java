package org.goconform.guest.machine;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.text.Bytes;

/** The host's side of {@code board_call}: messages, the timer and the end of the program. */
public final class Console {
  public static final int EXIT = 1;
  public static final int WRITE = 4;
  private static final int TIMES = 43;
  private static final int PANICKED = 2;
  private static final int OUT_OF_MEMORY = 4;
  private static final int MESSAGE_LIMIT = 4096;

  /** An archive has only {@code arch_exit} to end with, so its words must tell the cause. */
  private static final Pattern EXHAUSTED =
      Pattern.compile("(?i)out of memory|\\bOOM\\b|to-space overflow");

  private static final String DEADLOCK = "all goroutines are asleep - deadlock!";

  private final Machine machine;
  private final StringBuilder messages = new StringBuilder();
  private long timer;

  public Console(Machine machine) {
    this.machine = machine;
  }

  /** Starts a program whose clock readings follow from {@code seed}. */
  public void reset(long seed) {
    messages.setLength(0);
    timer = seed;
  }

  public int call(int number, int a, int b, int c) {
    return switch (number) {
      case EXIT -> throw exit(a);
      case WRITE -> write(b, c);
      case TIMES -> (int) (timer++ + machine.instructions());
      default -> throw new Halt(Ending.CRASHED, "the guest made the unknown host call " + number);
    };
  }

  private int write(int address, int length) {
    int kept = Math.max(0, Math.min(length, MESSAGE_LIMIT - messages.length()));
    messages.append(new String(machine.read(address, kept), StandardCharsets.ISO_8859_1));
    return length;
  }

  private Halt exit(int status) {
    String said = Bytes.decode(messages.toString()).strip();
    if (said.endsWith(DEADLOCK) && status != PANICKED) {
      return new Halt(Ending.DEADLOCKED, DEADLOCK);
    }
    Ending ending =
        status == OUT_OF_MEMORY || (status != PANICKED && EXHAUSTED.matcher(said).find())
            ? Ending.OUT_OF_MEMORY
            : status == PANICKED ? Ending.PANICKED : Ending.CRASHED;
    String cause = said.isEmpty() ? "the runtime exited with status " + status : said;
    return new Halt(ending, Crash.withBacktrace(cause, machine.backtrace()));
  }
}
