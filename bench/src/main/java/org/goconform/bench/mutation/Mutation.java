package org.goconform.bench.mutation;

import java.util.Locale;
import java.util.OptionalInt;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.InstructionSet;

/** The ways to change an instruction. Each stands for a slip that a programmer could make. */
enum Mutation {
  /** An inequality gains or loses its boundary; an equality always holds. */
  COMPARISON,
  BRANCH_SENSE,
  /** An immediate operand is one more. */
  CONSTANT,
  DROPPED_STORE,
  DROPPED_CALL;

  private static final int NOP = 0x0009;
  private static final int RTS = 0x000B;
  private static final int SETT = 0x0018;
  private static final int ADD_IMMEDIATE = 0x7000;

  /** The changed word, if this applies. Moving the stack pointer is the compiler's own business. */
  OptionalInt apply(int word) {
    Instruction instruction = InstructionSet.decode(word);
    String text = Disassembler.format(word, 0);
    if (text.endsWith(",r15") || text.endsWith("@-r15")) {
      return OptionalInt.empty();
    }
    int changed =
        switch (this) {
          case COMPARISON ->
              switch (instruction.mnemonic()) {
                case "cmp/hs", "cmp/hi", "cmp/ge", "cmp/gt", "cmp/pz", "cmp/pl" -> word ^ 4;
                case "cmp/eq", "fcmp/eq" -> SETT;
                default -> word;
              };
          case BRANCH_SENSE -> text.matches("b[tf].*") ? word ^ 0x200 : word;
          case CONSTANT -> text.contains("#") ? (word & 0xFF00) | ((word + 1) & 0xFF) : word;
          case DROPPED_STORE ->
              !text.matches("f?mov\\S* \\w+,@.*")
                  ? word
                  : text.contains("@-") ? decrement(word, instruction) : NOP;
          case DROPPED_CALL -> text.matches("[jb]sr.*") ? NOP : text.startsWith("jmp") ? RTS : word;
        };
    return changed == word ? OptionalInt.empty() : OptionalInt.of(changed);
  }

  /** What is left of a store to {@code @-Rn}. */
  private static int decrement(int word, Instruction store) {
    return ADD_IMMEDIATE | (word & 0xF00) | (-Disassembler.size(store) & 0xFF);
  }

  String title() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
