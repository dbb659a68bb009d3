package org.goconform.sh4.timing;

import org.goconform.sh4.cpu.Instruction;

/**
 * An instruction's place in the pipeline, in CPU cycles.
 *
 * @param issue from its own issue to that of the next instruction, unless the two are a pair
 * @param latency from its issue to that of an instruction which uses its result; for a branch that
 *     is taken, to that of its target
 * @param holdsFpu from its issue to that of the next floating-point operation
 * @param holdsDivider from its issue to that of the next division or square root
 */
record Schedule(Group group, int issue, int latency, int holdsFpu, int holdsDivider) {

  /** The SH-4's instruction groups. */
  enum Group {
    MT,
    EX,
    BR,
    LS,
    FE,
    CO;

    /** Two instructions issue together if their groups differ. MT may repeat, and CO is alone. */
    boolean pairsWith(Group other) {
      return this != CO && other != CO && (this != other || this == MT);
    }
  }

  private Schedule(Group group, int issue, int latency) {
    this(group, issue, latency, 0, 0);
  }

  /**
   * Looks an instruction up.
   *
   * @param wide whether FPSCR selects double precision
   */
  static Schedule of(Instruction instruction, boolean wide) {
    String syntax = instruction.syntax();
    String name = instruction.mnemonic();
    if (name.startsWith("f")) {
      return floating(name, syntax.contains("@"), wide);
    }
    return switch (name) {
      case "nop" -> new Schedule(Group.MT, 1, 0);
      case "mov" ->
          syntax.contains("#") ? new Schedule(Group.EX, 1, 1) : new Schedule(Group.MT, 1, 0);
      case "tst", "clrt", "sett" -> new Schedule(Group.MT, 1, 1);
      case "mov.b", "mov.w", "mov.l" -> new Schedule(Group.LS, 1, 2);
      case "movca.l", "pref", "ocbi", "ocbp", "ocbwb" -> new Schedule(Group.LS, 1, 1);
      case "bt", "bf", "bt.s", "bf.s", "bra", "bsr" -> new Schedule(Group.BR, 1, 2);
      case "jmp", "jsr", "rts", "braf", "bsrf" -> new Schedule(Group.CO, 2, 3);
      case "mul.l", "muls.w", "mulu.w", "dmuls.l", "dmulu.l", "mac.l", "mac.w" ->
          new Schedule(Group.CO, 2, 4);
      case "clrs", "sets", "ldtlb" -> alone(1);
      case "clrmac" -> new Schedule(Group.CO, 1, 3);
      case "tst.b" -> alone(3);
      case "and.b", "or.b", "xor.b", "sleep" -> alone(4);
      case "tas.b", "rte" -> alone(5);
      case "trapa" -> alone(7);
      case "lds", "lds.l", "ldc", "ldc.l" -> load(name, syntax.substring(syntax.indexOf(',') + 1));
      case "sts", "sts.l", "stc", "stc.l" ->
          store(name, syntax.substring(name.length() + 1, syntax.indexOf(',')));
      default -> new Schedule(name.startsWith("cmp/") ? Group.MT : Group.EX, 1, 1);
    };
  }

  private static Schedule alone(int cycles) {
    return new Schedule(Group.CO, cycles, cycles);
  }

  private static Schedule load(String name, String register) {
    return switch (register) {
      case "fpul" ->
          name.equals("lds") ? new Schedule(Group.LS, 1, 1) : new Schedule(Group.CO, 1, 2);
      case "fpscr" -> new Schedule(Group.CO, 1, 4);
      case "pr" -> new Schedule(Group.CO, 2, 3);
      case "sr" -> alone(4);
      case "gbr" -> alone(3);
      default -> new Schedule(Group.CO, 1, 3);
    };
  }

  private static Schedule store(String name, String register) {
    if (name.startsWith("stc") || register.equals("pr")) {
      return alone(register.equals("sgr") ? 3 : 2);
    }
    return name.equals("sts")
        ? new Schedule(register.equals("fpul") ? Group.LS : Group.CO, 1, 3)
        : alone(1);
  }

  private static Schedule floating(String name, boolean inMemory, boolean wide) {
    return switch (name) {
      case "fmov", "fldi0", "fldi1", "flds", "fsts", "fabs", "fneg" ->
          new Schedule(Group.LS, 1, inMemory ? 2 : 0);
      case "fadd", "fsub", "fmul" -> wide ? operation(8, 6, 0) : operation(3, 1, 0);
      case "fcmp/eq", "fcmp/gt" -> wide ? new Schedule(Group.CO, 2, 3, 2, 0) : operation(2, 1, 0);
      case "fdiv" -> wide ? operation(25, 3, 21) : operation(12, 1, 10);
      case "fsqrt" -> wide ? operation(24, 3, 20) : operation(11, 1, 9);
      case "float", "ftrc" -> wide ? operation(4, 2, 0) : operation(3, 1, 0);
      case "fcnvds", "fcnvsd" -> operation(4, 2, 0);
      case "fipr" -> operation(4, 1, 0);
      // FSCA and FSRRA have no published figures, and use the same unit as FTRV.
      case "ftrv", "fsca", "fsrra" -> operation(7, 4, 0);
      case "frchg", "fschg" -> operation(1, 1, 0);
      default -> operation(3, 1, 0);
    };
  }

  private static Schedule operation(int latency, int holdsFpu, int holdsDivider) {
    return new Schedule(Group.FE, 1, latency, holdsFpu, holdsDivider);
  }
}
