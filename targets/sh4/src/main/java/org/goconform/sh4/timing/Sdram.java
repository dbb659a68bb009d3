package org.goconform.sh4.timing;

import java.util.Arrays;

/**
 * Main memory and its 100 MHz bus, which moves one burst of 32 bytes at a time. Each of four banks
 * keeps its last row open. Times are in CPU cycles, two to a bus cycle.
 */
final class Sdram {
  private static final int BUS_CYCLE = 2;
  private static final int READ = 7 * BUS_CYCLE;
  private static final int WRITE = 4 * BUS_CYCLE;

  /** Closing one row and opening another. */
  private static final int ROW_CHANGE = 5 * BUS_CYCLE;

  /** From a cache's miss to the start of its fill. */
  private static final int REQUEST = 3 * BUS_CYCLE;

  private static final int ROW_SHIFT = 11;
  private static final int BANK_SHIFT = 22;
  private static final int BANKS = 4;

  private final int[] openRows = new int[BANKS];
  private long freeAt;

  Sdram() {
    Arrays.fill(openRows, -1);
  }

  /** When a read that is asked for now will be complete. */
  long read(int address, long now) {
    return burst(address, now + REQUEST, READ);
  }

  /** When a write that is asked for now will be complete. */
  long write(int address, long now) {
    return burst(address, now + REQUEST, WRITE);
  }

  private long burst(int address, long earliest, int length) {
    int bank = address >> BANK_SHIFT & (BANKS - 1);
    int row = (address & ((1 << BANK_SHIFT) - 1)) >> ROW_SHIFT;
    long start = (Math.max(earliest, freeAt) + 1) & -BUS_CYCLE;
    freeAt = start + length + (openRows[bank] == row ? 0 : ROW_CHANGE);
    openRows[bank] = row;
    return freeAt;
  }
}
