package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Registers.BANK;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.M;
import static org.goconform.sh4.cpu.Registers.Q_XOR_M;
import static org.goconform.sh4.cpu.Registers.SPC;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.goconform.sh4.cpu.Registers.SSR;
import static org.goconform.sh4.cpu.Registers.T;

import org.goconform.sh4.cpu.Instruction.Flow;

/** The processor's state, and the interpreter: the {@link Datapath} that computes at once. */
public final class Cpu implements Datapath {
  /** For {@link #takeAccesses}: a store to RAM below the code, and one above it. */
  public static final int BELOW_CODE = 1;

  public static final int ABOVE_CODE = 2;

  /** An access to a mirror or a device, a store to the code, or a rare mode. */
  public static final int IRREGULAR = 4;

  public static final int SR_MD = 1 << 30;
  static final int SR_RB = 1 << 29;
  static final int SR_FD = 1 << 15;
  static final int SR_S = 1 << 1;
  private static final int SR_WRITABLE_BUT_T_Q_M = 0x700080F2;

  private final int[] registers;
  private final Ram ram;
  private final Bus bus;
  private final int base;
  private final Fpu fpu;

  private int pc;
  private int next;
  private boolean inSlot;
  private boolean returning;
  private int accesses;

  public Cpu(Ram ram, Bus bus) {
    this.ram = ram;
    this.bus = bus;
    registers = ram.words();
    base = ram.layout().base();
    fpu = new Fpu(registers, bus);
  }

  /** An array that starts with the register file. */
  public int[] registers() {
    return registers;
  }

  public Ram ram() {
    return ram;
  }

  Fpu fpu() {
    return fpu;
  }

  Bus bus() {
    return bus;
  }

  /** The word at an address in code. */
  public int fetch(int address) {
    return Ram.holds(2, address - base) ? ram.read(2, address - base) & 0xFFFF : bus.fetch(address);
  }

  /** Says which instruction is next, or at fault. That of a delay slot is its branch, as in SPC. */
  public void moveTo(int address) {
    pc = address;
    inSlot = false;
  }

  /** Runs the instruction at {@link #pc}, with its delay slot, and gives the next address. */
  public int execute(Instruction instruction, int word) {
    int address = pc;
    next = address + 2 * instruction.length();
    instruction.meaning().apply(this, word);
    if (instruction.flow() == Flow.DELAYED_BRANCH) {
      boolean restoresStatus = returning;
      int saved = registers[SSR];
      returning = false;
      executeSlot(fetch(address + 2));
      if (restoresStatus) {
        writeControl(SR, saved);
      }
    }
    // TRAPA may have run other guest code meanwhile.
    return instruction.flow() == Flow.SYSTEM ? address + 2 : next;
  }

  /** Runs the delay slot of the branch at {@link #pc}. */
  public void executeSlot(int word) {
    Instruction instruction = InstructionSet.decode(word);
    inSlot = true;
    if (instruction.flow() != Flow.NEXT) {
      bus.raise(Bus.Event.ILLEGAL_SLOT);
    }
    instruction.meaning().apply(this, word);
    inSlot = false;
  }

  public boolean inSlot() {
    return inSlot;
  }

  /** Where accesses have gone since the last call, as bits. */
  public int takeAccesses() {
    int seen = accesses;
    accesses = 0;
    return seen;
  }

  public boolean isPrivileged() {
    return (registers[SR] & SR_MD) != 0;
  }

  /** The whole of SR. */
  public int status() {
    int q = registers[Q_XOR_M] ^ registers[M];
    return registers[SR] | registers[M] << 9 | q << 8 | registers[T];
  }

  int readControl(int register) {
    return register == SR ? status() : registers[register];
  }

  /** Sets a register as LDC or LDS does, which for SR and FPSCR may switch banks. */
  public void writeControl(int register, int value) {
    if (register == SR) {
      boolean wasBankOne = isBankOne();
      registers[SR] = value & SR_WRITABLE_BUT_T_Q_M;
      registers[M] = value >> 9 & 1;
      registers[Q_XOR_M] = (value >> 8 ^ value >> 9) & 1;
      registers[T] = value & 1;
      if (wasBankOne != isBankOne()) {
        swap(0, BANK, 8);
      }
    } else if (register == FPSCR) {
      FloatingPoint.write(this, FPSCR, value);
    } else {
      registers[register] = value;
    }
  }

  void returnFromException() {
    next = registers[SPC];
    returning = true;
  }

  private boolean isBankOne() {
    return isPrivileged() && (registers[SR] & SR_RB) != 0;
  }

  void swap(int first, int second, int count) {
    for (int i = 0; i < count; i++) {
      int value = registers[first + i];
      registers[first + i] = registers[second + i];
      registers[second + i] = value;
    }
  }

  @Override
  public int pc() {
    return pc;
  }

  @Override
  public int constant(int number) {
    return number;
  }

  @Override
  public int get(int register) {
    return registers[register];
  }

  @Override
  public void set(int register, int value) {
    registers[register] = value;
  }

  @Override
  public int add(int a, int b) {
    return a + b;
  }

  @Override
  public int subtract(int a, int b) {
    return a - b;
  }

  @Override
  public int multiply(int a, int b) {
    return a * b;
  }

  @Override
  public int multiplyHigh(int a, int b, boolean signed) {
    return highProduct(a, b, signed);
  }

  public static int highProduct(int a, int b, boolean signed) {
    return (int) ((signed ? (long) a * b : (a & 0xFFFFFFFFL) * (b & 0xFFFFFFFFL)) >>> 32);
  }

  @Override
  public int carry(int a, int b) {
    return carryOut(a, b);
  }

  public static int carryOut(int a, int b) {
    return (int) (((a & 0xFFFFFFFFL) + (b & 0xFFFFFFFFL)) >>> 32);
  }

  @Override
  public int and(int a, int b) {
    return a & b;
  }

  @Override
  public int or(int a, int b) {
    return a | b;
  }

  @Override
  public int xor(int a, int b) {
    return a ^ b;
  }

  @Override
  public int shiftLeft(int a, int count) {
    return a << count;
  }

  @Override
  public int shiftRight(int a, int count) {
    return a >>> count;
  }

  @Override
  public int shiftRightSigned(int a, int count) {
    return a >> count;
  }

  @Override
  public int rotateRight(int a, int count) {
    return Integer.rotateRight(a, count);
  }

  @Override
  public int equal(int a, int b) {
    return a == b ? 1 : 0;
  }

  @Override
  public int greater(int a, int b) {
    return a > b ? 1 : 0;
  }

  @Override
  public int select(int condition, int ifTrue, int ifFalse) {
    return condition != 0 ? ifTrue : ifFalse;
  }

  @Override
  public int load(int size, int address) {
    if (Ram.holds(size, address - base)) {
      return ram.read(size, address - base);
    }
    int unused = 32 - 8 * size;
    int value = (int) bus.read(size, address) << unused >> unused;
    accesses |= IRREGULAR;
    return value;
  }

  @Override
  public void store(int size, int address, int value) {
    if (Ram.holds(size, address - base) && !ram.layout().overlapsCode(address - base, size)) {
      ram.write(size, address - base, value);
      accesses |= address - base < ram.layout().codeStart() ? BELOW_CODE : ABOVE_CODE;
    } else {
      bus.write(size, address, value);
      accesses |= IRREGULAR;
    }
  }

  @Override
  public void jump(int condition, int target) {
    if (condition != 0) {
      next = target;
    }
  }

  @Override
  public void perform(Routine routine, int word) {
    routine.run(this, word);
  }

  @Override
  public void calculate(Routine routine, int word) {
    routine.run(this, word);
  }

  @Override
  public boolean rarely(int value) {
    if (value == 0) {
      return false;
    }
    accesses |= IRREGULAR;
    return true;
  }

  @Override
  public boolean attempt(OrdinaryFloats shortcut, int word, boolean setsT) {
    return !rarely(shortcut.run(registers, word) ? 0 : 1);
  }
}
