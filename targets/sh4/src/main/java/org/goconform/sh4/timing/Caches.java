package org.goconform.sh4.timing;

import java.util.Arrays;

/**
 * The 8 KB instruction cache, the 16 KB operand cache and the store queues, as KallistiOS sets them
 * up: direct mapped, with lines of 32 bytes, copy-back, and no part used as RAM. They hold tags and
 * no data. Each method takes the present cycle and gives the one at which the CPU may go on.
 */
final class Caches {
  private static final int LINE_SHIFT = 5;
  private static final int INSTRUCTION_LINES = (8 << 10) >> LINE_SHIFT;
  private static final int OPERAND_LINES = (16 << 10) >> LINE_SHIFT;
  private static final int PHYSICAL = 0x1FFFFFFF;
  private static final int EMPTY = -1;
  private static final int UNCACHED_REGION = 5;
  private static final int CONTROL_REGION = 7;
  private static final int STORE_QUEUES = 0xE0000000 >>> 26;

  long instructionMisses;
  long operandMisses;
  long writeBacks;

  private final Sdram sdram = new Sdram();
  private final int[] instructions = new int[INSTRUCTION_LINES];
  private final int[] operands = new int[OPERAND_LINES];
  private final boolean[] dirty = new boolean[OPERAND_LINES];
  private final long[] queueFreeAt = new long[2];

  /** The line that is being filled while the CPU goes on, or all lines after a store's miss. */
  private int filling = EMPTY;

  private boolean locked;
  private long filledAt;

  /** There is one buffer for a line on its way out. */
  private long bufferFreeAt;

  Caches() {
    Arrays.fill(instructions, EMPTY);
    Arrays.fill(operands, EMPTY);
  }

  long fetch(int address, long now) {
    if (address >>> 29 == UNCACHED_REGION) {
      // Each fetch brings two instructions.
      return (address & 2) == 0 ? sdram.read(address, now) : now;
    }
    int line = (address & PHYSICAL) >>> LINE_SHIFT;
    if (instructions[line % INSTRUCTION_LINES] == line) {
      return now;
    }
    instructions[line % INSTRUCTION_LINES] = line;
    instructionMisses++;
    return sdram.read(address, now);
  }

  long access(Operation.Access access, int address, long now) {
    if (address >>> 29 == CONTROL_REGION) {
      return address >>> 26 == STORE_QUEUES ? queue(access, address, now) : now;
    } else if (address >>> 29 == UNCACHED_REGION) {
      return uncached(access, address, now);
    }
    int line = (address & PHYSICAL) >>> LINE_SHIFT;
    int slot = line % OPERAND_LINES;
    boolean hit = operands[slot] == line;
    long at = now < filledAt && (locked || !hit || line == filling) ? filledAt : now;
    return switch (access) {
      case READ, PREFETCH -> hit ? at : miss(access, line, at);
      case WRITE, ALLOCATE -> {
        long next = hit ? at : miss(access, line, at);
        dirty[slot] = true;
        yield next;
      }
      case INVALIDATE, PURGE, WRITE_BACK -> hit ? release(access, slot, at) : at;
      case NONE -> now;
    };
  }

  /** Only a load waits for its line. MOVCA.L takes one without reading it. */
  private long miss(Operation.Access access, int line, long now) {
    int slot = line % OPERAND_LINES;
    long at = dirty[slot] ? Math.max(now, bufferFreeAt) : now;
    if (access != Operation.Access.ALLOCATE) {
      operandMisses++;
      filledAt = sdram.read(line << LINE_SHIFT, at);
      filling = line;
      locked = access == Operation.Access.WRITE;
    }
    writeBack(slot, at);
    operands[slot] = line;
    return access == Operation.Access.READ ? filledAt : at;
  }

  private long release(Operation.Access access, int slot, long now) {
    dirty[slot] &= access != Operation.Access.INVALIDATE;
    long at = dirty[slot] ? Math.max(now, bufferFreeAt) : now;
    writeBack(slot, at);
    operands[slot] = access == Operation.Access.WRITE_BACK ? operands[slot] : EMPTY;
    return at;
  }

  private void writeBack(int slot, long now) {
    if (dirty[slot]) {
      dirty[slot] = false;
      writeBacks++;
      bufferFreeAt = sdram.write(operands[slot] << LINE_SHIFT, now);
    }
  }

  /** One queue can be filled while the other is sent. */
  private long queue(Operation.Access access, int address, long now) {
    int queue = address >> LINE_SHIFT & 1;
    long at = Math.max(now, queueFreeAt[queue]);
    if (access == Operation.Access.PREFETCH) {
      queueFreeAt[queue] = sdram.write(address, at);
    }
    return at;
  }

  private long uncached(Operation.Access access, int address, long now) {
    if (access == Operation.Access.READ) {
      return sdram.read(address, now);
    } else if (access != Operation.Access.WRITE && access != Operation.Access.ALLOCATE) {
      return now;
    }
    long at = Math.max(now, bufferFreeAt);
    bufferFreeAt = sdram.write(address, at);
    return at;
  }
}
