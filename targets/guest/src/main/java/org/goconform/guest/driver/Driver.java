package org.goconform.guest.driver;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.goconform.guest.machine.Console;
import org.goconform.guest.machine.Crash;
import org.goconform.guest.machine.Extension;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.targets.Ending;

/** A machine with a booted runtime, on which one program after another calls the driver. */
public final class Driver {
  /** An operation that takes more is in an endless loop: clearing all memory takes a third. */
  private static final long OPERATION_BUDGET = 100_000_000;

  private static final long PROGRAM_BUDGET = 20_000_000_000L;

  private static final int YIELD = 0x1000;
  private static final String PANIC = "runtime_panicstring";

  private static final int LOW = 0;
  private static final int HIGH = 8;
  private static final int MAX = 16;
  private static final int DESCRIPTOR = 24;
  private static final int BARRIER = 28;

  private final Machine machine;
  private final Console console;
  private final Menu menu;
  private final int operands;
  private final int subjects;
  private final Regions regions;
  private final Ranges ranges = new Ranges();
  private final Map<String, Boolean> missing = new HashMap<>();
  private final boolean tables;
  private long start;
  private long overhead;

  /** Where the driver keeps memory for the host. */
  record Regions(int slots, int bitmap, int statics, int zeros) {}

  /** Boots the runtime; a {@link Halt} or a {@link RuntimePanic} tells why that failed. */
  public Driver(Machine machine) {
    this.machine = machine;
    console = new Console(machine);
    machine.hook(symbol("board_call"), this::boardCall);
    machine.address(PANIC).ifPresent(function -> machine.hook(function, this::panic));
    machine.budget(OPERATION_BUDGET);
    machine.call(symbol("board_init"), 0, 0, 0, 0);
    machine.address("driver..import").ifPresent(function -> machine.call(function, 0, 0, 0, 0));
    menu = new Menu(machine);
    operands = symbol("driver.Operands");
    machine.write32(operands + BARRIER, symbol("runtime.writeBarrier"));
    subjects = symbol("driver.Subjects");
    regions =
        new Regions(
            symbol("driver.Slots"),
            symbol("driver.Bitmap"),
            symbol("driver.Statics"),
            symbol("driver.Zeros"));
    tables = Extension.TABLES.symbols().stream().noneMatch(this::lacks);
    machine.snapshot();
  }

  /** Starts a program from the state after the boot. Closing the runtime runs {@code onClose}. */
  public GoRuntime open(long seed, Runnable onClose) {
    machine.restore();
    console.reset(seed);
    overhead = 0;
    start = machine.instructions();
    return GuestRuntime.open(this, onClose);
  }

  /** Whether panics reach the host, which can then go on as {@code recover} would. */
  public boolean catchesPanics() {
    return machine.address(PANIC).isPresent();
  }

  /** Whether the runtime counts its allocations. */
  public boolean countsHeap() {
    return machine.address(GuestProbes.COUNTERS).isPresent();
  }

  /** Whether the driver calls an entry point, and the runtime does not have it. */
  public boolean lacks(String entryPoint) {
    return missing.computeIfAbsent(
        entryPoint, name -> machine.address(name).stream().anyMatch(Crash::isMissing));
  }

  boolean hasTables() {
    return tables;
  }

  public Machine machine() {
    return machine;
  }

  Menu menu() {
    return menu;
  }

  Regions regions() {
    return regions;
  }

  int subjects() {
    return subjects;
  }

  int symbol(String name) {
    OptionalInt address = machine.address(name);
    if (address.isEmpty()) {
      throw new Halt(Ending.CRASHED, "the image has no symbol " + name);
    }
    return address.getAsInt();
  }

  /** What the program's operations have taken. */
  long instructions() {
    return machine.instructions() - start - overhead;
  }

  /** Does work for the host, which is no cost of the program's. */
  <T> T uncounted(Supplier<T> work) {
    long before = machine.instructions();
    try {
      return work.get();
    } finally {
      overhead += machine.instructions() - before;
    }
  }

  int call(Op op, int a, int b) {
    return call(op, a, b, 0, 0);
  }

  int call(Op op, int a, int b, int c, int d) {
    return run(menu.generic().address(op), a, b, c, d);
  }

  int call(Op op, GuestType type, int a, int b, int c, int d) {
    return run(select(op, type.code(), type.descriptor()), a, b, c, d);
  }

  int call(Op op, GuestMap type, int map, int key, int element) {
    return run(select(op, type.code(), type.descriptor()), map, key, element, 0);
  }

  int run(int function, int a, int b, int c, int d) {
    if (machine.instructions() - start > PROGRAM_BUDGET) {
      throw new Halt(Ending.TIMED_OUT, "the program took " + PROGRAM_BUDGET + " instructions");
    }
    machine.budget(OPERATION_BUDGET);
    return machine.call(function, a, b, c, d);
  }

  Ranges ranges() {
    return ranges;
  }

  /** Names the type for the next call of a function that serves all types. */
  void descriptor(int descriptor) {
    machine.write32(operands + DESCRIPTOR, descriptor);
  }

  /** Sets the 64-bit operands of the next call. */
  void operands(long low, long high, long max) {
    write64(operands + LOW, low);
    write64(operands + HIGH, high);
    write64(operands + MAX, max);
  }

  void write64(int address, long value) {
    machine.write32(address, (int) value);
    machine.write32(address + Abi.WORD, (int) (value >> 32));
  }

  /** Calls an operation on a bound that no int can hold, which leaves it no choice but to panic. */
  Halt expectPanic(Op op, int a, int b) {
    call(op, a, b);
    return new Halt(Ending.CRASHED, "a bound of more than 32 bits caused no panic");
  }

  static boolean fitsInt(long value) {
    return value == (int) value;
  }

  private int select(Op op, Code code, int descriptor) {
    if (code.isGeneric()) {
      descriptor(descriptor);
    }
    return code.address(op);
  }

  private int boardCall(int number, int a, int b, int c) {
    if (number != YIELD) {
      return console.call(number, a, b, c);
    }
    boolean more = ranges.step(a, b);
    machine.budget(OPERATION_BUDGET);
    return more ? 1 : 0;
  }

  private int panic(int text, int unused1, int unused2, int unused3) {
    throw new RuntimePanic(machine.text(text));
  }
}
