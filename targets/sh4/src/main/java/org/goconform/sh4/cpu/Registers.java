package org.goconform.sh4.cpu;

/** Positions in the register file, which starts with the visible R0 to R15. */
public final class Registers {
  public static final int SP = 15;

  /** SR.T, as 0 or 1. It is kept apart from SR, as Q and M are, since ordinary code uses it. */
  public static final int T = 16;

  /** SR.Q exclusive-or SR.M, which is all that a division step needs of the two. */
  public static final int Q_XOR_M = 17;

  public static final int M = 18;
  public static final int PR = 19;
  public static final int MACH = 20;
  public static final int MACL = 21;
  public static final int GBR = 22;

  /** No register of the chip: how many instructions may run before the budget is consulted. */
  public static final int FUEL = 23;

  /** SR without T, Q and M. See {@link Cpu#status}. */
  public static final int SR = 24;

  public static final int SSR = 25;
  public static final int SPC = 26;
  public static final int VBR = 27;
  public static final int SGR = 28;
  public static final int DBR = 29;
  public static final int FPSCR = 30;
  public static final int FPUL = 31;

  /** R0_BANK to R7_BANK: whichever bank is not visible. */
  public static final int BANK = 32;

  public static final int FR = 40;
  public static final int XF = 56;
  public static final int COUNT = 72;

  private Registers() {}
}
