package org.goconform.sh4;

/** The ways in which a board can run code. */
public enum Engine {
  INTERPRETER(Integer.MAX_VALUE),
  TRANSLATOR(0),
  /** Translates after a few runs, by when there is a profile to inline by. */
  BOTH(6);

  public final int hotAfter;

  Engine(int hotAfter) {
    this.hotAfter = hotAfter;
  }

  Board board(String assembly) {
    return new Board(Programs.assemble(assembly), hotAfter);
  }
}
