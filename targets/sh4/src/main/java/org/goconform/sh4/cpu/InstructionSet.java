package org.goconform.sh4.cpu;

import java.util.Arrays;
import org.goconform.sh4.cpu.Datapath.Routine;
import org.goconform.sh4.cpu.Instruction.Flow;
import org.goconform.sh4.cpu.Instruction.Meaning;

/** Decodes instruction words. */
public final class InstructionSet {
  /** Stands for every word that the manual leaves undefined. */
  public static final Instruction UNDEFINED =
      new Instruction(
          "xxxxxxxxxxxxxxxx",
          ".word %x",
          Flow.SYSTEM,
          (c, word) -> c.perform((cpu, w) -> cpu.bus().raise(Bus.Event.ILLEGAL_INSTRUCTION), word));

  private static final Instruction[] BY_WORD = new InstructionSet().defineAll();

  private final Instruction[] table = new Instruction[1 << 16];

  private InstructionSet() {}

  public static Instruction decode(int word) {
    return BY_WORD[word & 0xFFFF];
  }

  private Instruction[] defineAll() {
    Arrays.fill(table, UNDEFINED);
    DataTransfer.define(this);
    Arithmetic.define(this);
    Logic.define(this);
    Branches.define(this);
    SystemControl.define(this);
    FloatingPoint.define(this);
    return table;
  }

  void add(String pattern, String syntax, Meaning meaning) {
    add(pattern, syntax, Flow.NEXT, meaning);
  }

  void add(String pattern, String syntax, Flow flow, Meaning meaning) {
    var instruction = new Instruction(pattern, syntax, flow, meaning);
    int fixed = 0;
    int free = 0;
    for (int i = 0; i < pattern.length(); i++) {
      char bit = pattern.charAt(i);
      fixed = fixed << 1 | (bit == '1' ? 1 : 0);
      free = free << 1 | (bit > '1' ? 1 : 0);
    }
    int operands = 0;
    do {
      table[fixed | operands] = instruction;
      operands = (operands - free) & free; // The next subset of the free bits.
    } while (operands != 0);
  }

  void routine(String pattern, String syntax, Flow flow, Routine routine) {
    add(pattern, syntax, flow, (c, w) -> c.perform(routine, w));
  }

  /** Fills the one {@code *} of a pattern or syntax, for instructions that come in families. */
  static String fill(String template, String part) {
    return template.replace("*", part);
  }
}
