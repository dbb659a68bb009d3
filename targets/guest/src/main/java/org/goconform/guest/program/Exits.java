package org.goconform.guest.program;

import java.util.List;
import java.util.regex.Pattern;
import org.goconform.sh4.Board;
import org.goconform.sh4.Image;
import org.goconform.sh4.cpu.Registers;

/**
 * Tells why a program exits. KallistiOS has only {@code arch_exit} to end with, which takes no
 * status, so that goes by who calls it.
 */
final class Exits {
  private static final Pattern EXHAUSTED =
      Pattern.compile("(?i)out of memory|\\bOOM\\b|to-space overflow");
  private static final int REMEMBERED_CHARACTERS = 300;

  private final Board board;
  private final Image image;
  private final StringBuilder lastWords = new StringBuilder();
  private boolean mainReturned;
  private boolean deliberate;
  private boolean heapFull;

  /** Unwinds the host's stack. */
  static final class Exited extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Ending ending;

    Exited(Ending ending) {
      super(null, null, false, false);
      this.ending = ending;
    }
  }

  Exits(Board board) {
    this.board = board;
    image = board.image();
    observe(
        "arch_exit",
        () -> {
          throw isCalledByTheProgram() ? new Exited(new Ending(0, "")) : exited(Ending.FAILED);
        });
    for (String function : List.of("abort", "arch_abort")) {
      observe(
          function,
          () -> {
            throw exited(Ending.FAILED);
          });
    }
    for (String function : List.of("runtime.exit", "runtime_exit")) {
      observe(
          function,
          () -> {
            throw new Exited(new Ending(board.argument(0) & 0xFF, ""));
          });
    }
    observe("exit", () -> deliberate = isCalledByTheProgram());
    onReturn("main.main", () -> mainReturned = true);
    onReturn("sbrk", () -> heapFull = board.register(0) == -1);
  }

  boolean mainReturned() {
    return mainReturned;
  }

  void printed(String text) {
    lastWords.append(text);
    if (lastWords.length() > 2 * REMEMBERED_CHARACTERS) {
      lastWords.delete(0, lastWords.length() - REMEMBERED_CHARACTERS);
    }
  }

  /** The program asks the host to end it. */
  Exited exited(int status) {
    if (status == 0 || deliberate) {
      return new Exited(new Ending(status & 0xFF, ""));
    }
    String cause = "the runtime ended the program";
    if (heapFull) {
      cause = "out of memory: the Dreamcast's 16 MB are full";
    } else if (EXHAUSTED.matcher(lastWords).find()) {
      cause =
          "out of memory: the runtime's heap, within the Dreamcast's 16 MB, cannot hold what was asked for";
    }
    return new Exited(Ending.of(status & 0xFF, cause, board.backtrace()));
  }

  private boolean isCalledByTheProgram() {
    // The call and its delay slot come before the return address, which may lie past the function.
    return image
        .symbolAt(board.returnAddress() - 4)
        .filter(caller -> caller.name().equals("main") || caller.name().startsWith("main."))
        .isPresent();
  }

  private void observe(String function, Runnable action) {
    image.find(function).ifPresent(symbol -> board.observe(symbol.address(), at -> action.run()));
  }

  private void onReturn(String function, Runnable action) {
    observe(
        function,
        () -> {
          int stack = board.register(Registers.SP);
          board.observe(
              board.returnAddress(),
              at -> {
                if (at.register(Registers.SP) == stack) {
                  action.run();
                }
              });
        });
  }
}
