package org.goconform.sh4.timing;

import java.util.LinkedHashMap;
import java.util.Map;
import org.goconform.sh4.cpu.Ram;
import org.goconform.sh4.engine.Stepper;

/** The clock of one board, and an account of which instruction each cycle went to. */
public final class Timing implements Stepper {
  public static final long CYCLES_PER_SECOND = 200_000_000;

  private static final int CYCLES = 0;
  private static final int INSTRUCTIONS = 1;
  private static final int INSTRUCTION_MISSES = 2;
  private static final int OPERAND_MISSES = 3;
  private static final int WRITE_BACKS = 4;
  private static final int FIGURES = 5;

  private final Pipeline pipeline = new Pipeline();
  private final int[] registers;
  private final Ram.Layout layout;

  /** The figures of all code outside the program's sections, and then those of each word. */
  private final long[] accounts;

  /** Starts with empty caches. */
  public Timing(Ram ram) {
    registers = ram.words();
    layout = ram.layout();
    accounts = new long[FIGURES * (layout.codeWords() + 1)];
  }

  @Override
  public void step(int pc, int word, boolean inSlot) {
    Caches caches = pipeline.caches;
    long cycles = pipeline.cycles();
    long instructionMisses = caches.instructionMisses;
    long operandMisses = caches.operandMisses;
    long writeBacks = caches.writeBacks;
    pipeline.issue(registers, pc, word, inSlot);
    int at = FIGURES * (layout.codeIndex(pc) + 1);
    accounts[at + CYCLES] += pipeline.cycles() - cycles;
    accounts[at + INSTRUCTIONS]++;
    accounts[at + INSTRUCTION_MISSES] += caches.instructionMisses - instructionMisses;
    accounts[at + OPERAND_MISSES] += caches.operandMisses - operandMisses;
    accounts[at + WRITE_BACKS] += caches.writeBacks - writeBacks;
  }

  /** Lets time pass that no instruction accounts for, as in a hook. It goes to an address. */
  public void spend(int address, long cycles) {
    pipeline.freeze(cycles);
    accounts[FIGURES * (layout.codeIndex(address) + 1) + CYCLES] += cycles;
  }

  public long cycles() {
    return pipeline.cycles();
  }

  /** By address, with 0 for all code outside the program's sections. */
  public Map<Integer, Usage> usage() {
    Map<Integer, Usage> usage = new LinkedHashMap<>();
    for (int at = 0; at < accounts.length; at += FIGURES) {
      if (accounts[at + CYCLES] + accounts[at + INSTRUCTIONS] > 0) {
        usage.put(
            at == 0 ? 0 : layout.base() + layout.codeStart() + 2 * (at / FIGURES - 1),
            new Usage(
                accounts[at + CYCLES],
                accounts[at + INSTRUCTIONS],
                accounts[at + INSTRUCTION_MISSES],
                accounts[at + OPERAND_MISSES],
                accounts[at + WRITE_BACKS]));
      }
    }
    return usage;
  }
}
