package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.low4;
import static org.goconform.sh4.cpu.Fields.m;
import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Fields.signed8;
import static org.goconform.sh4.cpu.Fields.unsigned8;

/** Prints instructions as GNU objdump does. */
public final class Disassembler {
  private Disassembler() {}

  public static String format(int word, int address) {
    Instruction instruction = InstructionSet.decode(word);
    String syntax = instruction.syntax();
    var text = new StringBuilder();
    for (int i = 0; i < syntax.length(); i++) {
      char c = syntax.charAt(i);
      text.append(
          c == '%'
              ? operand(syntax.charAt(++i), word, address, size(instruction))
              : String.valueOf(c));
    }
    return text.toString();
  }

  /** The width in bytes of what a transfer instruction moves. */
  public static int size(Instruction instruction) {
    String mnemonic = instruction.mnemonic();
    return mnemonic.endsWith(".b") ? 1 : mnemonic.endsWith(".w") ? 2 : 4;
  }

  private static String operand(char placeholder, int word, int address, int size) {
    return switch (placeholder) {
      case 'n' -> Integer.toString(n(word));
      case 'm' -> Integer.toString(m(word));
      case 'v' -> Integer.toString(n(word) & 12);
      case 'w' -> Integer.toString((n(word) & 3) * 4);
      case 's' -> Integer.toString(signed8(word));
      case 'u' -> Integer.toString(unsigned8(word));
      case 'd' -> Integer.toString(low4(word) * size);
      case 'g' -> Integer.toString(unsigned8(word) * size);
      case 'b' -> hex(Fields.nearTarget(word, address));
      case 'B' -> hex(Fields.farTarget(word, address));
      case 'p' -> hex(Fields.literalAddress(word, address, size));
      case 'x' -> String.format("0x%04x", word);
      default -> throw new IllegalArgumentException("no operand is written %" + placeholder);
    };
  }

  private static String hex(int address) {
    return "0x" + Integer.toHexString(address);
  }
}
