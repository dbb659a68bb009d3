package org.goconform.sh4;

/** The state of a board at one moment. It never changes, so boards with one image may share it. */
public final class Snapshot {
  final int[] memory;

  final int[] devices;
  final long timerSeed;
  final long instructions;
  final long budget;

  Snapshot(int[] memory, int[] devices, long timerSeed, long instructions, long budget) {

    this.memory = memory;

    this.devices = devices;
    this.timerSeed = timerSeed;
    this.instructions = instructions;
    this.budget = budget;
  }
}
