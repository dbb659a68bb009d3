package org.goconform.sh4;

import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.PR;
import static org.goconform.sh4.cpu.Registers.SP;
import static org.goconform.sh4.cpu.Registers.SR;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.Ram;
import org.goconform.sh4.cpu.Registers;
import org.goconform.sh4.engine.Dispatcher;
import org.goconform.sh4.engine.Host;
import org.goconform.sh4.timing.Timing;
import org.jspecify.annotations.Nullable;

/**
 * A Dreamcast with a program loaded, whose functions the host calls. One thread uses it at a time.
 *
 * <p>The host's own reads and writes need no alignment, and raise a {@link Fault} outside RAM.
 */
public final class Board {
  private static final int HOT_AFTER = 700;
  private static final int FIRST_ARGUMENT = 4;
  private static final int ARGUMENT_REGISTERS = 4;
  private static final int FIRST_PRESERVED = 8;
  private static final int CYCLES_PER_TICK = 16;

  private final Image image;
  private final Ram ram;
  private final MemoryMap map;
  private final Cpu cpu;
  private final int[] registers;
  private final Dispatcher dispatcher;
  private final Map<Integer, Hook> hooks = new HashMap<>();
  private final Map<Integer, Consumer<Board>> observers = new HashMap<>();
  private @Nullable Snapshot tracked;
  private long timerSeed;
  private LongSupplier renewal = () -> 0;
  private @Nullable Timing timing;

  /** Starts in privileged mode, rounding to nearest, with the stack at the top of RAM. */
  public Board(Image image) {
    this(image, HOT_AFTER);
  }

  /**
   * Makes a board that translates sooner or later than usual. The guest cannot tell.
   *
   * @param hotAfter how often a function or loop is interpreted before it is translated; {@link
   *     Integer#MAX_VALUE} for never
   */
  public Board(Image image, int hotAfter) {
    this.image = image;
    ram = new Ram(image.layout(), new int[Ram.ARRAY_LENGTH]);
    map = new MemoryMap(this, ram);
    cpu = new Cpu(ram, map);
    registers = cpu.registers();
    image.loadInto(this);
    dispatcher = new Dispatcher(cpu, new Callbacks(), image.cache(), hotAfter);
    registers[SR] = Cpu.SR_MD;
    registers[SP] = image.layout().base() + Ram.SIZE;
  }

  public Image image() {
    return image;
  }

  /**
   * Calls a function by the SH ABI, below the current stack pointer. Hooks may call this too.
   *
   * @return R0; the upper half of a 64-bit result is left in R1
   * @throws Fault if the guest crashes or spends its budget. After that, or after an exception from
   *     a hook, the registers that a function must preserve are as they were before the call.
   */
  public int call(int address, int... arguments) {
    // In locals, since the driver makes hundreds of calls for each program.
    int r8 = registers[8];
    int r9 = registers[9];
    int r10 = registers[10];
    int r11 = registers[11];
    int r12 = registers[12];
    int r13 = registers[13];
    int r14 = registers[14];
    int stack = registers[SP];
    int returnAddress = registers[PR];
    int fpscr = registers[FPSCR];
    int pc = cpu.pc();
    try {
      for (int i = arguments.length - 1; i >= 0; i--) {
        if (i < ARGUMENT_REGISTERS) {
          registers[FIRST_ARGUMENT + i] = arguments[i];
        } else {
          registers[SP] -= 4;
          write32(registers[SP], arguments[i]);
        }
      }
      registers[PR] = Dispatcher.HOST_RETURN;
      dispatcher.run(address);
      return registers[0];
    } catch (RuntimeException | Error e) {
      int[] preserved = {r8, r9, r10, r11, r12, r13, r14};
      System.arraycopy(preserved, 0, registers, FIRST_PRESERVED, preserved.length);
      cpu.writeControl(FPSCR, fpscr);
      throw e;
    } finally {
      registers[SP] = stack;
      registers[PR] = returnAddress;
      cpu.moveTo(pc);
    }
  }

  /** Replaces the function at an address. */
  public void hook(int address, Hook hook) {
    hooks.put(address, hook);
    dispatcher.watch(address);
  }

  /**
   * Runs the observer each time before the instruction, or hook, at an address outside a delay
   * slot.
   */
  public void observe(int address, Consumer<Board> observer) {
    observers.put(address, observer);
    dispatcher.watch(address);
  }

  /** Without a handler, TRAPA is a fault. */
  public void onTrap(TrapHandler handler) {
    map.onTrap(handler);
  }

  /** A word-sized argument of the function that has just been entered. */
  public int argument(int index) {
    return index < ARGUMENT_REGISTERS
        ? registers[FIRST_ARGUMENT + index]
        : read32(registers[SP] + 4 * (index - ARGUMENT_REGISTERS));
  }

  /** PR. */
  public int returnAddress() {
    return registers[PR];
  }

  /** R0 to R15, or another of {@link org.goconform.sh4.cpu.Registers}. */
  public int register(int index) {
    return registers[Objects.checkIndex(index, Registers.COUNT)];
  }

  public void setRegister(int index, int value) {
    cpu.writeControl(Objects.checkIndex(index, Registers.COUNT), value);
  }

  /** Allows this many more instructions. There is no limit at first. */
  public void budget(long instructions) {
    dispatcher.setCounters(instructions(), instructions);
  }

  /** Asks for more instructions whenever the budget is spent. The fault comes when it gets none. */
  public void onBudgetSpent(LongSupplier renewal) {
    this.renewal = renewal;
  }

  /** Has the clock follow the timing model, which interprets all code. A snapshot leaves it out. */
  public Timing time() {
    Timing started = new Timing(ram);
    timing = started;
    dispatcher.step(started);
    return started;
  }

  /** Cycles at 200 MHz: those of the timing model, or else one for each instruction. */
  public long cycles() {
    return timing == null ? instructions() : timing.cycles();
  }

  /** The next instruction, as seen from a hook, an observer or a renewal of the budget. */
  public int pc() {
    return cpu.pc();
  }

  /** A copy of memory and registers. It equals another if the program can tell no difference. */
  public int[] state() {
    int[] state = ram.words().clone();
    state[Registers.FUEL] = 0;
    Arrays.fill(state, Ram.CARDS_AT / 4, Ram.MEMORY_AT / 4, 0);
    return state;
  }

  /** How often the guest has used a register of the timer or the store queues. */
  public long deviceUses() {
    return map.uses();
  }

  /**
   * Has a store queue that is sent to the boot ROM's area lose its data, as on a console, in place
   * of a fault. The listener is given a way to make that fault.
   */
  public void onLostTransfer(Consumer<Supplier<Fault>> listener) {
    map.onLostTransfer(listener);
  }

  /** How many instructions have completed. A hook counts as none. */
  public long instructions() {
    return dispatcher.instructions();
  }

  /** Sets the timer, which then advances with {@link #cycles}. */
  public void seedTimer(long ticks) {
    timerSeed = ticks - cycles() / CYCLES_PER_TICK;
  }

  /** Ticks of 80 ns, by {@link #cycles}. The guest's TCNT is its complement. */
  public long timer() {
    return timerSeed + cycles() / CYCLES_PER_TICK;
  }

  /** Makes stores faster, for a board that will neither take nor restore a snapshot. */
  public void forgoSnapshots() {
    ram.stopTracking();
  }

  /** Saves memory, registers, devices, the instruction count and the budget, but not hooks. */
  public Snapshot snapshot() {
    tracked =
        new Snapshot(
            ram.save(), map.devices().clone(), timerSeed, instructions(), dispatcher.budget());
    return tracked;
  }

  /** Going back to the snapshot last taken or restored costs only as much as was written since. */
  public void restore(Snapshot snapshot) {
    if (snapshot == tracked) {
      ram.undoWrites(snapshot.memory);
    } else {
      ram.load(snapshot.memory);
      tracked = snapshot;
    }

    System.arraycopy(snapshot.devices, 0, map.devices(), 0, snapshot.devices.length);
    timerSeed = snapshot.timerSeed;
    dispatcher.setCounters(snapshot.instructions, snapshot.budget);
  }

  /**
   * Records each instruction that runs from now on, or stops doing so. Unlike {@link Image#cover}
   * this may start afresh at any time, and so it interprets all code.
   */
  public void cover(@Nullable Coverage coverage) {
    dispatcher.record(coverage == null ? null : coverage.executed());
  }

  /** One line for each guest function that is running, innermost first, back to the host's call. */
  public List<String> backtrace() {
    return image.frames(Backtrace.of(this, cpu.pc()));
  }

  /** One line for each instruction around an address, which is marked. */
  public List<String> disassemble(int address, int before, int after) {
    List<String> lines = new ArrayList<>();
    for (int i = -before; i <= after; i++) {
      int at = (address & ~1) + 2 * i;
      if (MemoryMap.isRam(at)) {
        lines.add(
            String.format(
                "%s %08x  %04x  %s",
                i == 0 ? ">" : " ", at, read16(at), Disassembler.format(read16(at), at)));
      }
    }
    return lines;
  }

  public int read8(int address) {
    return ram.read(1, offset(address, 1)) & 0xFF;
  }

  public int read16(int address) {
    return read8(address) | read8(address + 1) << 8;
  }

  public int read32(int address) {
    return (address & 3) == 0
        ? ram.read(4, offset(address, 4))
        : read16(address) | read16(address + 2) << 16;
  }

  public byte[] read(int address, int length) {
    int start = offset(address, length);
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) ram.read(1, start + i);
    }
    return bytes;
  }

  public void write8(int address, int value) {
    ram.write(1, offset(address, 1), value);
  }

  /** Like any write, this may patch code. */
  public void write16(int address, int value) {
    write8(address, value);
    write8(address + 1, value >> 8);
  }

  public void write32(int address, int value) {
    if ((address & 3) == 0) {
      ram.write(4, offset(address, 4), value);
    } else {
      write16(address, value);
      write16(address + 2, value >> 16);
    }
  }

  public void write64(int address, long value) {
    write32(address, (int) value);
    write32(address + 4, (int) (value >> 32));
  }

  public void write(int address, byte[] bytes) {
    ram.write(offset(address, bytes.length), bytes);
  }

  public void clear(int address, int length) {
    ram.clear(offset(address, length), length);
  }

  private int offset(int address, int length) {
    int offset = address & (Ram.SIZE - 1);
    if (length != 0 && (!MemoryMap.isRam(address) || length < 0 || length > Ram.SIZE - offset)) {
      throw outside(address, length);
    }
    return offset;
  }

  private Fault outside(int address, int length) {
    return fault(
        Fault.Kind.UNMAPPED,
        "the host was sent outside RAM, to " + Integer.toUnsignedString(length) + " bytes at",
        address);
  }

  boolean inSlot() {
    return cpu.inSlot();
  }

  Fault fault(Fault.Kind kind, String what) {
    return describedFault(kind, what, cpu.pc());
  }

  Fault fault(Fault.Kind kind, String what, int address) {
    return describedFault(kind, what + " " + image.describe(address), address);
  }

  private Fault describedFault(Fault.Kind kind, String what, int address) {
    int pc = cpu.pc();
    boolean fetched = MemoryMap.isRam(pc) && (pc & 1) == 0;
    List<Integer> frames = new ArrayList<>(Backtrace.of(this, pc));
    frames.set(0, inSlot() ? pc + 2 : pc);
    // Where a jump has left the code, the call that led there is the last instruction known.
    int culprit = frames.get(fetched || frames.size() == 1 ? 0 : 1);
    String where =
        fetched ? (inSlot() ? " in the delay slot of " : " at ") + image.describe(pc) : "";
    // In brackets, which a failure's cause leaves out: it is the same with debug information.
    String source =
        image.sources(List.of(culprit)).get(0).stream()
            .limit(1)
            .map(line -> " [in " + line.function() + " at " + line.place() + "]")
            .collect(Collectors.joining());
    return new Fault(
        kind,
        what + where + source,
        pc,
        address,
        Arrays.copyOf(registers, Registers.COUNT),
        image.frames(frames),
        disassemble(culprit, 6, 3));
  }

  private final class Callbacks implements Host {
    @Override
    public int reached(int address) {
      Consumer<Board> observer = observers.isEmpty() ? null : observers.get(address);
      if (observer != null) {
        observer.accept(Board.this);
      }
      Hook hook = hooks.get(address);
      if (hook == null) {
        return address;
      }
      registers[0] = hook.call(Board.this);
      return registers[PR];
    }

    @Override
    public void budgetSpent() {
      long more = renewal.getAsLong();
      if (more <= 0) {
        throw fault(Fault.Kind.BUDGET, "instruction budget spent");
      }
      budget(dispatcher.budget() + more);
    }
  }
}
