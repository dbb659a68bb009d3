package org.goconform.sh4.cpu;

/** The operand fields of an instruction word. */
final class Fields {
  private Fields() {}

  /** Bits 8 to 11, which the manual calls Rn, or Rm in an instruction with one source register. */
  static int n(int word) {
    return word >> 8 & 15;
  }

  static int m(int word) {
    return word >> 4 & 15;
  }

  static int low4(int word) {
    return word & 15;
  }

  static int unsigned8(int word) {
    return word & 255;
  }

  static int signed8(int word) {
    return (byte) word;
  }

  static int nearTarget(int word, int pc) {
    return pc + 4 + 2 * signed8(word);
  }

  static int farTarget(int word, int pc) {
    return pc + 4 + (word << 20 >> 19);
  }

  static int literalAddress(int word, int pc, int size) {
    return (size == 4 ? pc & ~3 : pc) + 4 + size * unsigned8(word);
  }
}
