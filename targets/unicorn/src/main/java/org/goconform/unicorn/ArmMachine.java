package org.goconform.unicorn;

import static unicorn.ArmConst.UC_ARM_REG_IP;
import static unicorn.ArmConst.UC_ARM_REG_LR;
import static unicorn.ArmConst.UC_ARM_REG_PC;
import static unicorn.ArmConst.UC_ARM_REG_R0;
import static unicorn.ArmConst.UC_ARM_REG_R1;
import static unicorn.ArmConst.UC_ARM_REG_R2;
import static unicorn.ArmConst.UC_ARM_REG_R3;
import static unicorn.ArmConst.UC_ARM_REG_SP;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.goconform.guest.machine.Crash;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.jspecify.annotations.Nullable;
import unicorn.UnicornException;

/**
 * An ARM with the image in its memory. Unicorn cannot be entered twice, so it stops at an SVC both
 * where a call returns and where a function is hooked, and the hook runs outside it.
 */
final class ArmMachine implements Machine {
  /** The first 64 KB of memory are not the image's. */
  private static final int RETURN = ArmMemory.START;

  private static final int SVC = 0xEF000000;

  /** Unicorn does not say how much of a limit was used, so each stop is charged this much. */
  private static final long COST_OF_A_STOP = 100;

  private final ArmImage image;
  private final ArmCpu cpu;
  private final int stackTop;
  private final Map<Integer, Hook> hooks = new HashMap<>();
  private long budget = Long.MAX_VALUE;
  private int depth;
  private long instructionsAtRestore;

  ArmMachine(ArmImage image, boolean counting) {
    this.image = image;
    stackTop = image.address(STACK_TOP).orElseThrow();
    cpu = new ArmCpu(stackTop, counting);
    image.loadInto(cpu.memory());
    write32(RETURN, SVC);
  }

  @Override
  public OptionalInt address(String symbol) {
    return image.address(symbol);
  }

  @Override
  public Optional<String> symbolAt(int address) {
    return image.symbolAt(address);
  }

  @Override
  public boolean isFunction(int address) {
    return image.isFunction(address);
  }

  @Override
  public int call(int function, int a, int b, int c, int d) {
    Runnable restoreCaller = depth > 0 ? cpu.saveRegisters() : () -> {};
    if (depth++ == 0) {
      cpu.set(UC_ARM_REG_SP, stackTop);
    }
    try {
      cpu.set(UC_ARM_REG_R0, a);
      cpu.set(UC_ARM_REG_R1, b);
      cpu.set(UC_ARM_REG_R2, c);
      cpu.set(UC_ARM_REG_R3, d);
      cpu.set(UC_ARM_REG_LR, RETURN);
      for (Hook hook = runFrom(function); hook != null; hook = runFrom(cpu.get(UC_ARM_REG_LR))) {
        int result =
            hook.call(
                cpu.get(UC_ARM_REG_R0),
                cpu.get(UC_ARM_REG_R1),
                cpu.get(UC_ARM_REG_R2),
                cpu.get(UC_ARM_REG_R3));
        cpu.set(UC_ARM_REG_R0, result);
      }
      return cpu.get(UC_ARM_REG_R0);
    } finally {
      depth--;
      restoreCaller.run();
    }
  }

  /** Gives the hook that the guest reached, or null when it returned. */
  private @Nullable Hook runFrom(int address) {
    budget -= COST_OF_A_STOP;
    OptionalInt trap;
    try {
      trap = budget > 0 ? cpu.run(address, budget) : OptionalInt.empty();
    } catch (UnicornException e) {
      throw crash(false, e.getMessage() + ", for " + image.describe(cpu.unmapped()));
    }
    int stop = trap.orElseThrow(() -> crash(true, "instruction budget spent"));
    Hook hook = hooks.get(stop);
    if (hook == null && stop != RETURN) {
      throw crash(false, "a CPU exception");
    }
    return hook;
  }

  private Halt crash(boolean hung, String message) {
    return new Crash(hung, cpu.unmapped(), message, backtrace(), List.of()).halt(this);
  }

  /** Must come before the function first runs, as Unicorn keeps what it has translated. */
  @Override
  public void hook(int function, Hook hook) {
    hooks.put(function, hook);
    write32(function, SVC);
  }

  /** The running function, and the one that LR points into. */
  @Override
  public List<String> backtrace() {
    return IntStream.of(cpu.get(UC_ARM_REG_PC), cpu.get(UC_ARM_REG_LR))
        .filter(address -> address != RETURN)
        .mapToObj(image::describe)
        .toList();
  }

  @Override
  public void budget(long instructions) {
    budget = instructions;
  }

  @Override
  public long instructions() {
    return cpu.instructions() - instructionsAtRestore;
  }

  @Override
  public void snapshot() {
    cpu.memory().snapshot();
  }

  @Override
  public void restore() {
    cpu.memory().restore();
    // The collector scans the registers, so an earlier program's pointers must not stay in them.
    for (int register = UC_ARM_REG_R0; register <= UC_ARM_REG_IP; register++) {
      cpu.set(register, 0);
    }
    instructionsAtRestore = cpu.instructions();
  }

  @Override
  public int read8(int address) {
    return Byte.toUnsignedInt(read(address, 1)[0]);
  }

  @Override
  public int read32(int address) {
    return ByteBuffer.wrap(read(address, Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN).getInt();
  }

  @Override
  public byte[] read(int address, int length) {
    return memoryWith(address, length).read(address, length);
  }

  @Override
  public void write8(int address, int value) {
    write(address, new byte[] {(byte) value});
  }

  @Override
  public void write32(int address, int value) {
    ByteBuffer word = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    write(address, word.putInt(value).array());
  }

  @Override
  public void write(int address, byte[] bytes) {
    memoryWith(address, bytes.length).write(address, bytes);
  }

  private ArmMemory memoryWith(int address, int length) {
    if (!ArmMemory.holds(address, length)) {
      throw Crash.wildPointer(address).halt(this);
    }
    return cpu.memory();
  }

  @Override
  public void close() {
    cpu.close();
  }
}
