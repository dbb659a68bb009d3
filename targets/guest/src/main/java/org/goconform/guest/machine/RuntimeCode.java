package org.goconform.guest.machine;

import org.goconform.sh4.Image;

/** Where {@code board.ld} puts the code that came from the runtime's archive. */
public final class RuntimeCode {
  public static final String START = "board_runtime_start";
  public static final String END = "board_runtime_end";

  private RuntimeCode() {}

  /** Whether an instruction is the runtime's, and not the program's, the board's or libgcc's. */
  public static boolean contains(Image image, int address) {
    return image.find(START).filter(start -> address >= start.address()).isPresent()
        && address < image.address(END);
  }
}
