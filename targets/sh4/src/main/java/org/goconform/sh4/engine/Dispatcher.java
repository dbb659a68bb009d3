package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.FUEL;
import static org.goconform.sh4.cpu.Registers.PR;

import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.Instruction.Flow;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.cpu.Ram;
import org.jspecify.annotations.Nullable;

/**
 * Decides, address by address, whether the interpreter, translated code or the host runs next.
 *
 * <p>A guest call from translated code is a JVM call. That is only a guess at where control will
 * come back, since all guest state is in the register file by then. So the JVM's stack can be
 * unwound at any time: when it is too deep, or when a region on it has gone stale.
 */
public final class Dispatcher {
  /** The return address of a call from the host. Nothing can be mapped there. */
  public static final int HOST_RETURN = 0xFFFFFFF0;

  /** What regions return while the stack unwinds. Being odd, it is no call's return address. */
  static final int UNWINDING = -1;

  /** In the site of a bail-out: it is not because an address or a mode failed its check. */
  static final int PLANNED = 0x80;

  /** Fuel is an int, for speed, so the budget is handed out in portions. */
  private static final int PORTION = 1 << 30;

  private static final int DEEPEST = 100;

  private final int[] registers;

  /** Translated code passes it to calculations. */
  final Cpu cpu;

  private final Host host;
  private final Ram.Layout layout;
  private final int codeAddress;
  private final CodeCache cache;
  private final Profile profile;
  private final RegionTable table;
  private final @Nullable Region[] regions;
  private boolean @Nullable [] executed;
  private @Nullable Stepper stepper;
  private boolean translates = true;
  private long countAtEmpty;
  private long reserve = Long.MAX_VALUE;
  private boolean unwinding;
  private int afterUnwinding;
  private boolean inPlace;

  /** 2 at a function or the head of a loop and 1 elsewhere, so that regions start at those. */
  private int weight = 2;

  /**
   * Takes charge of a CPU.
   *
   * @param hotAfter how often a function or loop is interpreted before it is translated
   */
  public Dispatcher(Cpu cpu, Host host, CodeCache cache, int hotAfter) {
    this.cpu = cpu;
    this.host = host;
    this.cache = cache;
    profile = cache.profile;
    registers = cpu.registers();

    layout = cpu.ram().layout();
    codeAddress = layout.base() + layout.codeStart();
    table = new RegionTable(cpu, cache, hotAfter);
    regions = table.regions;
    cpu.ram().watchCode(this::codeChanging);
  }

  public long instructions() {
    return countAtEmpty - registers[FUEL];
  }

  /** How many more instructions may run. */
  public long budget() {
    return reserve + registers[FUEL];
  }

  public void setCounters(long instructions, long budget) {
    registers[FUEL] = (int) Math.min(PORTION, budget);
    reserve = budget - registers[FUEL];
    countAtEmpty = instructions + registers[FUEL];
  }

  /** Has the host hear of an address in the code. It hears of all others. */
  public void watch(int address) {
    int index = layout.codeIndex(address);
    if (index >= 0) {
      table.watched[index] = true;
      table.drop(address);
    }
  }

  /** While there is an array, interprets everything, and marks each word that it runs in it. */
  public void record(boolean @Nullable [] executed) {
    this.executed = executed;
    translates = executed == null && stepper == null;
  }

  /** Shows each instruction to a stepper from now on. */
  public void step(Stepper stepper) {
    this.stepper = stepper;
    translates = false;
  }

  /** Runs until control reaches {@link #HOST_RETURN}. */
  public void run(int entry) {
    weight = 2;
    for (int pc = entry; pc != HOST_RETURN; ) {
      pc = advance(pc, 0);
      if (unwinding) {
        unwinding = false;
        pc = afterUnwinding;
      }
    }
  }

  private int advance(int pc, int depth) {
    int index = index(pc);
    if (index >= 0 && translates && registers[FUEL] > Translator.REGION_SIZE) {
      Region region = regions[index];
      if (region != null) {
        return region.run(registers, this, pc, depth);
      }
    }
    return advanceUntranslated(pc, index);
  }

  private int advanceUntranslated(int pc, int index) {
    if (index >= 0) {
      profile.arrive(index);
    }
    if (index < 0 || table.watched[index]) {
      cpu.moveTo(pc);
      int next = host.reached(pc);
      if (next != pc) {
        return next;
      }
    } else if (translates && regions[index] == null && table.arrive(pc, index, weight) != null) {
      return pc;
    }
    return interpret(pc);
  }

  private int index(int pc) {
    int index = Integer.rotateRight(pc - codeAddress, 1);
    return index >= 0 && index < regions.length ? index : -1;
  }

  /** Runs up to the end of a branch, or up to an address that the host watches. */
  private int interpret(int start) {
    boolean[] watched = table.watched;
    boolean[] marks = executed == null ? cache.ran : executed;
    for (int pc = start, index = index(start); ; pc += 2) {
      cpu.moveTo(pc);
      int word = cpu.fetch(pc);
      Instruction instruction = InstructionSet.decode(word);
      int length = instruction.length();
      if (registers[FUEL] < length) {
        refuel(length);
      }
      if (marks != null && index >= 0) {
        marks[index] = true;
        marks[index + length - 1] = true;
      }
      if (stepper != null) {
        stepper.step(pc, word, false);
        if (length == 2) {
          stepper.step(pc + 2, cpu.fetch(pc + 2), true);
        }
      }
      int next = cpu.execute(instruction, word);
      registers[FUEL] -= length;
      if (index < 0) {
        return next;
      }
      profile.access(index, cpu.takeAccesses());
      if (instruction.flow() != Flow.NEXT && instruction.flow() != Flow.PC_RELATIVE) {
        noteBranch(pc, index, word, next);
        return next;
      }
      if (++index == watched.length || watched[index]) {
        return next;
      }
    }
  }

  private void noteBranch(int pc, int index, int word, int next) {
    boolean calls = registers[PR] == pc + 4;
    boolean returns = next == registers[PR];
    boolean computed = word < 0x8000;
    weight = !returns && (calls || computed || next <= pc) ? 2 : 1;
    if (calls || (computed && !returns)) {
      profile.jump(index, next);
    }
  }

  private void refuel(int needed) {
    while (budget() < needed) {
      host.budgetSpent();
    }
    setCounters(instructions(), budget());
  }

  private void codeChanging(int fromOffset, int toOffset) {
    if (inPlace) {
      throw new IllegalStateException("the running region must bail out before it changes code");
    }
    for (int offset = fromOffset & ~1; offset < toOffset; offset += 2) {
      table.drop(layout.base() + offset);
    }
  }

  private int unwind(int pc) {
    unwinding = true;
    afterUnwinding = pc;
    return UNWINDING;
  }

  /** For translated code: what to call for a guest call to the word with an index. */
  Region callee(int index, int depth) {
    Region[] all = regions;
    Region region = index >= 0 && index < all.length && depth < DEEPEST ? all[index] : null;
    return region == null ? Region.NONE : region;
  }

  /** For translated code: finishes a call that left off early. If false, the caller must unwind. */
  boolean runUntil(int start, int returnAddress, int depth) {
    int generation = table.generation();
    weight = 2;
    for (int pc = start; !unwinding; pc = advance(pc, depth + 1)) {
      if (pc == HOST_RETURN || depth >= DEEPEST || generation != table.generation()) {
        unwind(pc);
        break;
      } else if (pc == returnAddress) {
        return true;
      }
    }
    return false;
  }

  /** For translated code: readies the CPU for Java code. If that throws, the region bails out. */
  Cpu enterRoutine(int pc, int fuel) {
    registers[FUEL] = fuel;
    cpu.moveTo(pc);
    inPlace = true;
    return cpu;
  }

  void leaveRoutine() {
    inPlace = false;
    cpu.takeAccesses();
  }

  /**
   * For translated code: interprets from an instruction that the region could not do.
   *
   * @param site the index of the instruction, above a byte with {@link #PLANNED} and the fuel still
   *     owed
   */
  int bail(int site, int fuel) {
    leaveRoutine();
    int index = site >>> Byte.SIZE;
    int pc = codeAddress + 2 * index;
    registers[FUEL] = fuel - (site & (PLANNED - 1));
    int generation = table.generation();
    int expected = profile.accesses(index);
    int next = interpret(pc);
    if ((site & PLANNED) == 0) {
      // The access was valid, so the region expected too little. The profile now knows better.
      int anywhere = Cpu.BELOW_CODE | Cpu.ABOVE_CODE;
      profile.access(index, (expected & anywhere) == anywhere ? Profile.OVERREACHED : anywhere);
      table.drop(pc).forEach(cache::remove);
    }
    return generation == table.generation() ? next : unwind(next);
  }
}
