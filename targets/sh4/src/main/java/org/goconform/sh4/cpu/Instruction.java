package org.goconform.sh4.cpu;

/**
 * One row of the manual's instruction tables.
 *
 * @param pattern sixteen characters: fixed bits, and letters for operand fields
 * @param syntax the assembly form, with the placeholders of {@link Disassembler}
 */
public record Instruction(String pattern, String syntax, Flow flow, Meaning meaning) {
  /** How an instruction bears on the program counter. Only {@code NEXT} may fill a delay slot. */
  public enum Flow {
    NEXT,
    /** Reads the program counter and goes on to the next instruction. */
    PC_RELATIVE,
    BRANCH,
    DELAYED_BRANCH,
    /** Changes the mode or leaves the program, so translated code hands it to the interpreter. */
    SYSTEM
  }

  /** What an instruction does. */
  @FunctionalInterface
  public interface Meaning {
    void apply(Datapath c, int word);
  }

  /** How many instructions run as a unit with this one: a delayed branch takes its slot along. */
  public int length() {
    return flow == Flow.DELAYED_BRANCH ? 2 : 1;
  }

  public String mnemonic() {
    int space = syntax.indexOf(' ');
    return space < 0 ? syntax : syntax.substring(0, space);
  }
}
