package org.goconform.sh4.engine;

/** What the dispatcher needs from whoever runs the guest. */
public interface Host {
  /** Runs whatever watches an address, before its instruction. Gives the address to go on at. */
  int reached(int address);

  /** Gives more budget, or throws. */
  void budgetSpent();
}
