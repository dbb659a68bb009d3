package org.goconform.unicorn;

import static org.goconform.unicorn.ArmMemory.unsigned;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;
import unicorn.ArmConst;
import unicorn.BlockHook;
import unicorn.EventMemHook;
import unicorn.InterruptHook;
import unicorn.Unicorn;
import unicorn.UnicornConst;

/** One Unicorn engine. Every use goes through here, since a use after close kills the JVM. */
final class ArmCpu implements AutoCloseable {
  static final int INSTRUCTION_BYTES = 4;

  /** Unicorn wants an address to stop at. No instruction can be at this one. */
  private static final long NOWHERE = 0xFFFFFFFFL;

  private static final int FULL_ACCESS_TO_VFP = 0xF << 20;
  private static final int VFP_ENABLED = 1 << 30;

  private final Unicorn unicorn = open();
  private final ArmMemory memory;

  /** Closing the engine writes to every context that it ever made, so none is freed before that. */
  private final Deque<Long> spareContexts = new ArrayDeque<>();

  private long instructions;
  private int unmapped;
  private OptionalInt trap = OptionalInt.empty();
  private boolean closed;

  /** Without {@code counting}, {@link #instructions} stays 0. */
  ArmCpu(int stackTop, boolean counting) {
    memory = new ArmMemory(unicorn, stackTop);
    set(ArmConst.UC_ARM_REG_C1_C0_2, FULL_ACCESS_TO_VFP);
    set(ArmConst.UC_ARM_REG_FPEXC, VFP_ENABLED);
    EventMemHook refuse =
        (engine, address, size, value, user) -> {
          unmapped = (int) address;
          return false;
        };
    unicorn.hook_add_new(refuse, UnicornConst.UC_HOOK_MEM_UNMAPPED, null);
    InterruptHook stop =
        (engine, number, user) -> {
          trap = OptionalInt.of(get(ArmConst.UC_ARM_REG_PC) - INSTRUCTION_BYTES);
          unicorn.emu_stop();
        };
    unicorn.hook_add_new(stop, null);
    if (counting) {
      BlockHook count = (engine, address, size, user) -> instructions += size / INSTRUCTION_BYTES;
      unicorn.hook_add_new(count, unsigned(ArmMemory.START), unsigned(-1), null);
    }
  }

  /** The native library sets up its globals on first use, without a lock. */
  private static synchronized Unicorn open() {
    return new Unicorn(UnicornConst.UC_ARCH_ARM, UnicornConst.UC_MODE_ARM);
  }

  ArmMemory memory() {
    requireOpen();
    return memory;
  }

  int get(int register) {
    requireOpen();
    return ((Number) unicorn.reg_read(register)).intValue();
  }

  void set(int register, int value) {
    requireOpen();
    unicorn.reg_write(register, unsigned(value));
  }

  /**
   * Runs up to an SVC or another exception, and gives its address; or nothing, when the limit came
   * first.
   *
   * @param limit never 0, since code that first ran without a limit ignores later ones
   * @throws unicorn.UnicornException at a fault
   */
  OptionalInt run(int from, long limit) {
    requireOpen();
    unmapped = 0;
    trap = OptionalInt.empty();
    unicorn.emu_start(unsigned(from), NOWHERE, 0, limit);
    return trap;
  }

  /** The address outside memory at which the last run ended, or 0. */
  int unmapped() {
    return unmapped;
  }

  long instructions() {
    return instructions;
  }

  /** Saves all registers, and gives what puts them back. That must be run exactly once. */
  Runnable saveRegisters() {
    requireOpen();
    long context = spareContexts.isEmpty() ? unicorn.context_alloc() : spareContexts.pop();
    unicorn.context_save(context);
    return () -> {
      unicorn.context_restore(context);
      spareContexts.push(context);
    };
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      unicorn.closeAll();
      spareContexts.forEach(unicorn::free);
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the machine is closed");
    }
  }
}
