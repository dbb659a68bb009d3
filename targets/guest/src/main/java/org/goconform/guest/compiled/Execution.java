package org.goconform.guest.compiled;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.goconform.guest.machine.Console;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Board;
import org.goconform.sh4.Fault;
import org.goconform.sh4.Image;
import org.goconform.sh4.cpu.Registers;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;

/** One run of a whole program. */
final class Execution {
  private static final long BUDGET = 1_000_000_000;

  private static final int FIRST_PRESERVED = 8;

  /** gccgo checks a pointer only if its type is larger than this, and expects a trap otherwise. */
  private static final int NIL_PAGE_BYTES = 4096;

  private final Image image;
  private final Sh4Machine machine;
  private final Board board;
  private final Console console;
  private final StringBuilder output = new StringBuilder();

  /** The runtime's messages reach the same console as println does, but outside its lock. */
  private boolean printing;

  private boolean panicking;
  private boolean exited;

  Execution(Image image, long seed) {
    this.image = image;
    machine = new Sh4Machine(image);
    board = machine.board();
    console = new Console(machine);
    console.reset(seed);
    board.seedTimer(seed);
    board.budget(BUDGET);
    machine.hook(image.address("board_call"), this::boardCall);
    // Lock and unlock take turns, and may be one function.
    observe(List.of("runtime.printlock", "runtime.printunlock"), () -> printing = !printing);
    observe(List.of("runtime_panicstring", "runtime.gopanic"), () -> panicking = true);
    observe(List.of("runtime.gorecover"), () -> panicking = false);
  }

  /** The ways to read the run, the likeliest first. */
  List<Transcript> run() {
    try {
      Fault fault = runFrom(image.entry());
      while (isNilAccess(fault)) {
        for (int register = FIRST_PRESERVED; register <= Registers.SP; register++) {
          board.setRegister(register, fault.register(register));
        }
        fault = runFrom(image.address("board_nil_fault"), fault.pc(), fault.register(Registers.PR));
      }
      return ended(
          isStackOverflow(fault)
              ? new Halt(Ending.OUT_OF_MEMORY, "stack overflow")
              : machine.halt(fault));
    } catch (Halt halt) {
      return ended(halt);
    }
  }

  /** A program never returns: it exits through the host, or it faults. */
  private Fault runFrom(int address, int... arguments) {
    try {
      board.call(address, arguments);
    } catch (Fault fault) {
      return fault;
    }
    throw new Halt(Ending.CRASHED, "the program returned past its entry point");
  }

  /** An access by the runtime itself is the runtime's fault, and no panic of the program's. */
  private boolean isNilAccess(Fault fault) {
    return fault.kind() == Fault.Kind.UNMAPPED
        && Integer.compareUnsigned(fault.address(), NIL_PAGE_BYTES) < 0
        && image
            .symbolAt(fault.pc())
            .filter(symbol -> actsForTheProgram(symbol.name()))
            .isPresent();
  }

  private static boolean actsForTheProgram(String function) {
    return function.matches(
        "main\\..*|__go_init_main|__movmem.*|mem(cpy|move|set|cmp)|runtime\\.(typedmemmove|memequal.*)");
  }

  private boolean isStackOverflow(Fault fault) {
    int stack = fault.register(Registers.SP);
    return Integer.compareUnsigned(stack, image.address("board_stack_bottom")) < 0;
  }

  private List<Transcript> ended(Halt halt) {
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
    for (String function : functions) {
      image.find(function).ifPresent(symbol -> board.observe(symbol.address(), at -> action.run()));
    }
  }
}
