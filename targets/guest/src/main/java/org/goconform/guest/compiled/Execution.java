package org.goconform.guest.compiled;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.goconform.guest.driver.Tracer;
import org.goconform.guest.machine.Console;
import org.goconform.guest.machine.NilAccess;
import org.goconform.guest.machine.RuntimeCall;
import org.goconform.guest.machine.RuntimeCode;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Board;
import org.goconform.sh4.Fault;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;
import org.goconform.sh4.cpu.Registers;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;

/** One run of a whole program. */
final class Execution {
  private static final long BUDGET = 1_000_000_000;

  private static final int LARGE_FILL = 4096;
  private static final int LENGTH_REGISTER = 6;
  private static final String PANIC = "runtime_panicstring";

  private final Image image;
  private final Sh4Machine machine;
  private final Board board;
  private final Console console;
  private final StringBuilder output = new StringBuilder();

  /** The runtime's messages reach the same console as println does, but outside its lock. */
  private boolean printing;

  private boolean panicking;
  private boolean exited;

  /** The instructions that the host has saved the guest. */
  private long spared;

  Execution(Image image, long seed) {
    this.image = image;
    machine = new Sh4Machine(image);
    board = machine.board();
    console = new Console(machine);
    console.reset(seed);
    board.seedTimer(seed);
    board.budget(BUDGET);
    machine.hook(image.address("board_call"), this::boardCall);
    if (image.find("memset").filter(it -> !RuntimeCode.contains(image, it.address())).isPresent()) {
      observe(List.of("memset"), this::clearAtOnce);
    }
    // Lock and unlock take turns, and may be one function.
    observe(List.of("runtime.printlock", "runtime.printunlock"), () -> printing = !printing);
    observe(List.of(PANIC, "runtime.gopanic"), () -> panicking = true);
    observe(List.of("runtime.gorecover"), () -> panicking = false);
  }

  /** Reports each call that the program will make into the runtime. */
  Execution traced(Consumer<RuntimeCall> calls) {
    Tracer.start(machine, output::length, calls);
    // The deferred calls run on top of the call that panics.
    observe(
        List.of(PANIC), () -> machine.abandon(new RuntimePanic(machine.text(board.argument(0)))));
    observe(List.of("runtime.gopanic"), () -> machine.abandon(new RuntimePanic("with a value")));
    return this;
  }

  Image image() {
    return image;
  }

  /** The ways to read the run, the likeliest first. It exits through the host, or it faults. */
  List<Transcript> run() {
    try {
      new NilAccess(board).runAsGo(() -> board.call(image.entry()));
      return ended(new Halt(Ending.CRASHED, "the program returned past its entry point"));
    } catch (Fault fault) {
      return ended(
          isStackOverflow(fault)
              ? new Halt(Ending.OUT_OF_MEMORY, "stack overflow")
              : machine.halt(fault));
    } catch (Halt halt) {
      return ended(halt);
    }
  }

  /**
   * Does the work of the board's own memset. A runtime may clear megabytes as it starts, which on a
   * new image takes far longer than a small program does.
   */
  private void clearAtOnce() {
    int start = board.argument(0);
    int length = board.argument(2);
    if (length >= LARGE_FILL
        && board.argument(1) == 0
        && start >= image.address("board_heap_start")
        && (long) start + length <= image.address("board_heap_end")) {
      board.clear(start, length);
      board.setRegister(LENGTH_REGISTER, 0);
      spared += length / Integer.BYTES;
      board.budget(Math.max(0, BUDGET - spared - board.instructions()));
    }
  }

  private boolean isStackOverflow(Fault fault) {
    int stack = fault.register(Registers.SP);
    return Integer.compareUnsigned(stack, image.address("board_stack_bottom")) < 0;
  }

  private List<Transcript> ended(Halt halt) {
    machine.abandon(halt);
    String detail = String.valueOf(halt.getMessage());
    Transcript halted = new Transcript(output.toString(), halt.ending(), detail);
    String message = detail.lines().findFirst().orElse("").replaceFirst("^panic: ", "");
    Transcript panicked = new Transcript(halted.output(), Ending.PANICKED, message);
    // An archive has only arch_exit to end with, whatever the cause.
    if (halt.ending() == Ending.PANICKED
        || (panicking && exited && halt.ending() == Ending.CRASHED)) {
      return List.of(panicked);
    }
    // The words that tell of exhausted memory may be the program's own.
    return panicking && halt.ending() == Ending.OUT_OF_MEMORY
        ? List.of(halted, panicked)
        : List.of(halted);
  }

  private int boardCall(int number, int a, int b, int c) {
    if (number == Console.WRITE && printing) {
      output.append(new String(machine.read(b, c), StandardCharsets.ISO_8859_1));
      if (output.length() > Transcript.MOST_OUTPUT) {
        throw new Halt(
            Ending.TIMED_OUT, "printed more than " + (Transcript.MOST_OUTPUT >> 20) + " MB");
      }
      return c;
    }
    if (number == Console.EXIT) {
      exited = true;
      if (a == 0) {
        throw new Halt(Ending.RETURNED, "");
      }
    }
    return console.call(number, a, b, c);
  }

  private void observe(List<String> functions, Runnable action) {
    functions.stream()
        .flatMap(function -> image.find(function).stream())
        .map(Symbol::address)
        .distinct()
        .forEach(address -> machine.observe(address, at -> action.run()));
  }
}
