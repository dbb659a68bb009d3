package org.goconform.sh4;

import java.util.List;

/** The guest did something at which a Dreamcast would crash or hang. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Kind kind;
  private final int pc;
  private final int address;
  private final int[] registers;
  private final transient List<String> backtrace;
  private final transient List<String> disassembly;

  /** Why the guest stopped. */
  public enum Kind {
    /** An unaligned access, or a jump to an odd address. */
    ADDRESS_ERROR,
    UNMAPPED,
    ILLEGAL_INSTRUCTION,
    ILLEGAL_SLOT,
    FPU_DISABLED,
    FPU_EXCEPTION,
    TRAP,
    SLEEP,
    /** The instruction budget is spent. */
    BUDGET
  }

  Fault(
      Kind kind,
      String message,
      int pc,
      int address,
      int[] registers,
      List<String> backtrace,
      List<String> disassembly) {
    super(message, null, false, false);
    this.kind = kind;
    this.pc = pc;
    this.address = address;
    this.registers = registers;
    this.backtrace = backtrace;
    this.disassembly = disassembly;
  }

  public Kind kind() {
    return kind;
  }

  /** The instruction at fault; for one in a delay slot, its branch. */
  public int pc() {
    return pc;
  }

  /** The address that was accessed, or {@link #pc} if the fault is not about one. */
  public int address() {
    return address;
  }

  /** A register as it was before the instruction at fault. See {@link Board#register}. */
  public int register(int index) {
    return registers[index];
  }

  /** One line for each guest function that was running, innermost first. */
  public List<String> backtrace() {
    return backtrace;
  }

  /**
   * The instructions around the one at fault, which starts with {@code >}. After a jump out of
   * memory that is the call which led there.
   */
  public List<String> disassembly() {
    return disassembly;
  }
}
