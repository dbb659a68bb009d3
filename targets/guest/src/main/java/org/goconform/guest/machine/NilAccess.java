package org.goconform.guest.machine;

import java.util.Optional;
import java.util.function.IntSupplier;
import org.goconform.sh4.Board;
import org.goconform.sh4.Fault;
import org.goconform.sh4.Image;
import org.goconform.sh4.cpu.Registers;
import org.jspecify.annotations.Nullable;

/**
 * Turns a compiled program's access through a nil pointer into a panic, as a kernel's signal would.
 */
public final class NilAccess {
  private static final String HANDLER = "board_nil_fault";
  private static final int FIRST_PRESERVED = 8;

  /** gccgo checks a pointer only if its type is larger than this, and expects a trap otherwise. */
  private static final int NIL_PAGE_BYTES = 4096;

  private final Board board;
  private final Image image;
  private @Nullable Fault last;

  public NilAccess(Board board) {
    this.board = board;
    image = board.image();
  }

  /**
   * Runs a call into the guest, and gives its result.
   *
   * @throws Fault any that is no panic
   */
  public int runAsGo(IntSupplier call) {
    for (IntSupplier next = call; ; ) {
      try {
        return next.getAsInt();
      } catch (Fault fault) {
        if (!isNilAccess(fault)) {
          throw fault;
        }
        last = fault;
        for (int register = FIRST_PRESERVED; register <= Registers.SP; register++) {
          board.setRegister(register, fault.register(register));
        }
        next = () -> board.call(image.address(HANDLER), fault.pc(), fault.register(Registers.PR));
      }
    }
  }

  /** The access whose panic is under way in a report with a backtrace. */
  public Optional<Fault> behind(String report) {
    return Optional.ofNullable(last).filter(fault -> report.contains(HANDLER));
  }

  /** An access by the runtime itself is the runtime's fault, and no panic of the program's. */
  private boolean isNilAccess(Fault fault) {
    return fault.kind() == Fault.Kind.UNMAPPED
        && Integer.compareUnsigned(fault.address(), NIL_PAGE_BYTES) < 0
        && image.find(HANDLER).isPresent()
        && image
            .symbolAt(fault.pc())
            .filter(symbol -> actsForTheProgram(symbol.name()))
            .isPresent();
  }

  private static boolean actsForTheProgram(String function) {
    return function.matches(
        "main\\..*|__go_init_main|__movmem.*|mem(cpy|move|set|cmp)|runtime\\.(typedmemmove|memequal.*)");
  }
}
