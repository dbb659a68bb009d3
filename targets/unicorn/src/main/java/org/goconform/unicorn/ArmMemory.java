package org.goconform.unicorn;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import unicorn.Unicorn;
import unicorn.UnicornConst;
import unicorn.WriteHook;

/** The same 16 MB as the Dreamcast's, with a snapshot that costs only what was written since. */
final class ArmMemory {
  static final int START = 0x8C000000;
  static final int SIZE = 16 << 20;

  private static final int PAGE = 1024;
  private static final int PAGES = SIZE / PAGE;

  /** Every program writes the top of the stack, so it is cheaper to restore than to watch. */
  private static final int UNWATCHED_BYTES = 8 * PAGE;

  private final Unicorn unicorn;
  private final BitSet written = new BitSet(PAGES);
  private final BitSet unwatched = new BitSet(PAGES);
  private final BitSet everWritten = new BitSet(PAGES);

  /** The pages that were not all zero at the snapshot. */
  private final Map<Integer, byte[]> saved = new HashMap<>();

  ArmMemory(Unicorn unicorn, int stackTop) {
    this.unicorn = unicorn;
    unicorn.mem_map(unsigned(START), SIZE, UnicornConst.UC_PROT_ALL);
    int unwatchedStart = stackTop - UNWATCHED_BYTES;
    note(unwatchedStart, UNWATCHED_BYTES);
    unwatched.or(written);
    WriteHook watch = (engine, address, length, value, user) -> note((int) address, length);
    unicorn.hook_add_new(watch, unsigned(START), unsigned(unwatchedStart) - 1, null);
    unicorn.hook_add_new(watch, unsigned(stackTop), unsigned(START) + SIZE - 1, null);
  }

  static long unsigned(int address) {
    return Integer.toUnsignedLong(address);
  }

  static boolean holds(int address, int length) {
    return length == 0 || (length > 0 && unsigned(address - START) + length <= SIZE);
  }

  byte[] read(int address, int length) {
    return unicorn.mem_read(unsigned(address), length);
  }

  void write(int address, byte[] bytes) {
    if (bytes.length > 0) {
      note(address, bytes.length);
      unicorn.mem_write(unsigned(address), bytes);
    }
  }

  void snapshot() {
    written.or(unwatched);
    everWritten.or(written);
    everWritten.stream().forEach(page -> saved.put(page, read(START + page * PAGE, PAGE)));
    written.clear();
  }

  void restore() {
    written.or(unwatched);
    byte[] zeros = new byte[PAGE];
    for (int page = written.nextSetBit(0); page >= 0; page = written.nextSetBit(page + 1)) {
      unicorn.mem_write(unsigned(START + page * PAGE), saved.getOrDefault(page, zeros));
    }
    written.clear();
  }

  private void note(int address, int length) {
    written.set((address - START) / PAGE, (address - START + length - 1) / PAGE + 1);
  }
}
