package org.goconform.guest.program;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goconform.guest.machine.Console;
import org.goconform.guest.machine.NilAccess;
import org.goconform.sh4.Board;
import org.goconform.sh4.Fault;
import org.goconform.sh4.Image;
import org.goconform.sh4.cpu.Registers;
import org.goconform.sh4.timing.Timing;
import org.goconform.spec.CannotRun;
import org.jspecify.annotations.Nullable;

/** One run of a linked program. */
public final class WholeProgram {
  /** The board support calls the host as Linux is called, with the number in R3. */
  private static final int CALL_NUMBER = 3;

  private static final int TIMER = 43;

  /** FPSCR.DN, as KallistiOS starts with. */
  private static final int FLUSH_DENORMALS = 1 << 18;

  private final Image image;
  private final Board board;
  private final PrintStream out;
  private final Consumer<String> warnings;
  private final @Nullable Timing timing;
  private final Clock clock;
  private final Exits exits;
  private long hostCalls;
  private boolean warned;

  /**
   * Loads a program.
   *
   * @param timed whether its clock follows the timing model
   * @throws CannotRun if it is plain that the board cannot run it
   */
  public WholeProgram(Image image, boolean timed, PrintStream out, Consumer<String> warnings) {
    this.image = image;
    this.out = out;
    this.warnings = warnings;
    requireRunnable();
    board = new Board(image);
    board.forgoSnapshots();
    board.setRegister(Registers.FPSCR, FLUSH_DENORMALS);
    board.onTrap((at, number) -> hostCall(number));
    board.onLostTransfer(this::lostTransfer);
    timing = timed ? board.time() : null;
    clock = new Clock(board, timing);
    exits = new Exits(board);
    if (timing != null) {
      StandIns.charge(board, timing);
    }
  }

  private void requireRunnable() {
    if (!hasBoardSupport()
        && (image.find("arch_main").isPresent() || image.find("irq_init").isPresent())) {
      throw new CannotRun(
          "the program is linked with the KallistiOS kernel, which needs video, sound and interrupts."
              + " The emulated board has none: give exec the program's source or object files");
    }
  }

  private boolean hasBoardSupport() {
    return image.find("board_stack_top").isPresent();
  }

  /** Runs it to its end, or for so many instructions. */
  public Ending run(long budget) {
    var watchdog = new Watchdog(board, budget, () -> hostCalls + clock.uses() + board.deviceUses());
    var nil = new NilAccess(board);
    try {
      return new Ending(nil.runAsGo(this::start) & 0xFF, "");
    } catch (Exits.Exited exited) {
      Ending ending = exited.ending;
      return nil.behind(ending.report())
          .map(fault -> Ending.of(fault, image).report())
          .map(report -> new Ending(ending.status(), report))
          .orElse(ending);
    } catch (Fault fault) {
      return fault.kind() == Fault.Kind.BUDGET
          ? unfinished(fault, budget, watchdog)
          : explain(fault);
    }
  }

  /** What a timed run has cost so far. */
  public Optional<CycleProfile> profile() {
    return Optional.ofNullable(timing).map(it -> CycleProfile.of(it, image, clock.sleptCycles()));
  }

  /** Does for a C {@code main} what KallistiOS would. The board's own start knows only Go's. */
  private int start() {
    if (!hasBoardSupport() || !Ending.defines(image, "main")) {
      return board.call(image.entry());
    }
    int arguments = image.address("board_stack_top") - 2 * Integer.BYTES;
    board.setRegister(Registers.SP, arguments);
    board.setRegister(Registers.GBR, image.address("board_thread_pointer"));
    for (int at = image.address("board_constructors_start");
        at < image.address("board_constructors_end");
        at += Integer.BYTES) {
      board.call(board.read32(at));
    }
    return board.call(image.address("main"), 0, arguments);
  }

  private void hostCall(int trap) {
    hostCalls++;
    int number = board.register(CALL_NUMBER);
    switch (number) {
      case Console.EXIT -> throw exits.exited(board.argument(0));
      case Console.WRITE ->
          board.setRegister(0, write(board.read(board.argument(1), board.argument(2))));
      case TIMER -> board.setRegister(0, (int) board.timer());
      default ->
          throw new Exits.Exited(
              Ending.of(
                  Ending.FAILED,
                  "the program made system call "
                      + number
                      + " by trapa #"
                      + trap
                      + ", and the board has no operating system",
                  board.backtrace()));
    }
  }

  private int write(byte[] bytes) {
    out.writeBytes(bytes);
    if (out.checkError()) {
      throw new CannotRun("standard output cannot be written");
    }
    exits.printed(new String(bytes, StandardCharsets.ISO_8859_1));
    return bytes.length;
  }

  private void lostTransfer(Supplier<Fault> made) {
    if (!warned) {
      warned = true;
      Fault fault = made.get();
      warnings.accept(
          Ending.of(
                  0,
                  "warning: data is lost, as on a console, in the "
                      + fault.getMessage()
                      + ". Later losses are not shown",
                  fault.backtrace())
              .report());
    }
  }

  private Ending explain(Fault fault) {
    Ending ending = Ending.of(fault, image);
    return hasBoardSupport()
        ? ending
        : new Ending(
            ending.status(),
            ending.report()
                + "\nThe file shows no sign of our board support. The board has no video, sound or interrupts, so a program for KallistiOS cannot run.");
  }

  private Ending unfinished(Fault fault, long budget, Watchdog watchdog) {
    List<String> backtrace = fault.backtrace();
    if (!watchdog.foundEndless()) {
      return Ending.of(
          Ending.UNFINISHED,
          String.format(
              Locale.ROOT, "the budget of %,d instructions is spent; --budget allows more", budget),
          backtrace);
    }
    return exits.mainReturned()
        ? Ending.of(
            0,
            "warning: main.main has returned, but the runtime waits for ever, so a console would hang",
            backtrace)
        : Ending.of(
            Ending.UNFINISHED,
            "the program would spend any budget: it is in a loop that changes nothing."
                + " It is deadlocked or endless, or it waits for interrupts, which the board does not have",
            backtrace);
  }
}
