package org.goconform.guest.driver;

import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;

/**
 * A stack of slots that are roots of the guest's collector. It is registered as a package's global
 * variables are, piece by piece as it fills, with a bitmap that marks just the pointers.
 */
final class Area {
  static final int BYTES = 1 << 20;

  private static final int FIRST_PIECE = 256;
  private static final int SLOT_ALIGN = 8;
  private static final int BYTES_PER_BITMAP_BYTE = 8 * Abi.WORD;

  private final Driver driver;
  private final Machine machine;
  private final Statics statics;
  private final int base;
  private final int bitmap;
  private int top;
  private int registered;

  /** Takes the first or the second half of the driver's slots. */
  Area(Driver driver, Statics statics, int half) {
    this.driver = driver;
    this.machine = driver.machine();
    this.statics = statics;
    this.base = driver.regions().slots() + half * BYTES;
    this.bitmap = driver.regions().bitmap() + half * BYTES / BYTES_PER_BITMAP_BYTE;
  }

  int top() {
    return top;
  }

  /** A zeroed slot. */
  int push(GuestType type) {
    return push(type, 1);
  }

  /** Zeroed slots that lie as the elements of an array do. */
  int push(GuestType type, int count) {
    long size = (long) type.size() * count;
    if (size > BYTES - top) {
      throw new Halt(
          Ending.NOT_RUN,
          "the driver's 1 MB of slots has no room for a value of type " + type.shape().signature());
    }
    int offset = top;
    top += Shape.roundUp((int) size, SLOT_ALIGN);
    if (type.hasPointers()) {
      for (int i = 0; i < count; i++) {
        describe((offset + i * type.size()) / Abi.WORD, type.size() / Abi.WORD, type);
      }
      while (registered < top) {
        registerPiece();
      }
    } else {
      describe(offset / Abi.WORD, (top - offset) / Abi.WORD, type);
    }
    return base + offset;
  }

  /** Drops the slots above a former top, so that they keep nothing alive. */
  void popTo(int mark) {
    if (mark < top) {
      clear(base + mark, top - mark);
      top = mark;
    }
  }

  void clear(int slot, int size) {
    machine.clear(slot, Shape.roundUp(size, Abi.WORD));
  }

  private void describe(int firstWord, int words, GuestType type) {
    for (int done = 0; done < words; done += Integer.SIZE) {
      int shift = firstWord % Integer.SIZE;
      long mask = ((1L << Math.min(Integer.SIZE, words - done)) - 1) << shift;
      long bits = Integer.toUnsignedLong(type.pointerBits(done / Integer.SIZE)) << shift;
      int at = bitmap + (firstWord + done) / Integer.SIZE * Abi.WORD;
      update(at, (int) mask, (int) bits);
      if (mask >>> Integer.SIZE != 0) {
        update(at + Abi.WORD, (int) (mask >>> Integer.SIZE), (int) (bits >>> Integer.SIZE));
      }
    }
  }

  private void update(int address, int mask, int bits) {
    int old = machine.read32(address);
    if ((old & mask) != bits) {
      machine.write32(address, (old & ~mask) | bits);
    }
  }

  /** Each piece doubles what is registered, so a small program's collection scans little. */
  private void registerPiece() {
    int size = Math.max(FIRST_PIECE, registered);
    int mask = bitmap + registered / BYTES_PER_BITMAP_BYTE;
    int address = statics.words(0, 1, base + registered, size, size, mask);
    registered += size;
    driver.uncounted(() -> driver.call(Op.REGISTER, address, 0));
  }
}
