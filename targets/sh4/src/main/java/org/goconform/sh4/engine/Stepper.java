package org.goconform.sh4.engine;

/** Sees each instruction before it runs. While there is one, all code is interpreted. */
@FunctionalInterface
public interface Stepper {
  /** A delay slot comes after its branch, with the registers still as they are before both. */
  void step(int pc, int word, boolean inSlot);
}
