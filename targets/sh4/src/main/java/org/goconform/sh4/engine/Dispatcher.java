package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.FUEL;

import java.util.BitSet;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.cpu.Ram;
import org.jspecify.annotations.Nullable;

/** Decides, address by address, whether the interpreter, translated code or the host runs next. */
public final class Dispatcher {
  /** The return address of a call from the host. Nothing can be mapped there. */
  public static final int HOST_RETURN = 0xFFFFFFF0;

  /** Fuel is an int, for speed, so the budget is handed out in portions. */
  private static final int PORTION = 1 << 30;

  final int[] registers;
  private final Cpu cpu;
  private final Host host;
  private final Ram.Layout layout;
  private final boolean[] watched;
  private @Nullable BitSet executed;
  private long countAtEmpty;
  private long reserve = Long.MAX_VALUE;

  public Dispatcher(Cpu cpu, Host host, CodeCache cache) {
    this.cpu = cpu;
    this.host = host;
    registers = cpu.registers();
    layout = cpu.ram().layout();
    watched = new boolean[layout.codeWords()];
  }

  public long instructions() {
    return countAtEmpty - registers[FUEL];
  }

  public long budget() {
    return reserve + registers[FUEL];
  }

  public void setCounters(long instructions, long budget) {
    registers[FUEL] = (int) Math.min(PORTION, budget);
    reserve = budget - registers[FUEL];
    countAtEmpty = instructions + registers[FUEL];
  }

  public void watch(int address, boolean on) {
    int index = layout.codeIndex(address);
    if (index >= 0) {
      watched[index] = on;
    }
  }

  public void record(@Nullable BitSet executed) {
    this.executed = executed;
  }

  public void run(int entry) {
    int pc = entry;
    while (pc != HOST_RETURN) {
      cpu.moveTo(pc);
      int index = layout.codeIndex(pc);
      int next = index < 0 || watched[index] ? host.reached(pc) : pc;
      if (next == pc) {
        cpu.moveTo(pc);
        int word = cpu.fetch(pc);
        Instruction instruction = InstructionSet.decode(word);
        if (registers[FUEL] < instruction.length()) {
          if (budget() < instruction.length()) {
            throw host.budgetSpent();
          }
          setCounters(instructions(), budget());
        }
        if (executed != null && index >= 0) {
          executed.set(index, index + instruction.length());
        }
        next = cpu.execute(instruction, word);
        registers[FUEL] -= instruction.length();
      }
      pc = next;
    }
  }
}
