package org.goconform.sh4.cpu;

import java.util.Arrays;
import java.util.Objects;

/**
 * Sixteen megabytes that remember, in a table of cards, which parts were written.
 *
 * <p>One array holds the register file, then a byte for each card, then the memory itself. So
 * translated code needs a single machine register to reach all three.
 */
public final class Ram {
  public static final int SIZE = 16 << 20;
  public static final int CARD_SHIFT = 10;

  /** A marked card also covers this many bytes on each side, so nearby stores can share a mark. */
  public static final int CARD_SLACK = 64;

  /** Where the cards and the memory start in the array, in bytes. */
  public static final int CARDS_AT = 4 * Registers.COUNT;

  public static final int MEMORY_AT = CARDS_AT + (SIZE >> CARD_SHIFT);
  public static final int ARRAY_LENGTH = (MEMORY_AT + SIZE) / 4;

  private static final int[] UNMARKED = new int[MEMORY_AT / 4];

  private final Layout layout;
  private final int[] words;

  private boolean tracksWrites = true;
  private Watcher watcher = (from, to) -> {};

  /**
   * Where a program sees RAM, and where its code is.
   *
   * @param codeStart an offset from the base, as is {@code codeEnd}
   */
  public record Layout(int base, int codeStart, int codeEnd) {
    public boolean overlapsCode(int offset, int size) {
      return offset < codeEnd && offset + size > codeStart;
    }

    /** Counts instruction words from the start of the code; -1 for any other address. */
    public int codeIndex(int address) {
      int index = Integer.rotateRight(address - base - codeStart, 1);
      return index >= 0 && index < codeWords() ? index : -1;
    }

    public int codeWords() {
      return (codeEnd - codeStart) >> 1;
    }
  }

  /** Hears of a write to the code, before it happens. */
  @FunctionalInterface
  public interface Watcher {
    void changing(int fromOffset, int toOffset);
  }

  /** Takes over an array of {@link #ARRAY_LENGTH} words. */
  public Ram(Layout layout, int[] words) {
    Objects.checkIndex(ARRAY_LENGTH - 1, words.length);
    this.words = words;
    this.layout = layout;
  }

  public Layout layout() {
    return layout;
  }

  public int[] words() {
    return words;
  }

  /** Spares translated code the cards. No copy can be saved or loaded from then on. */
  public void stopTracking() {
    tracksWrites = false;
  }

  public boolean tracksWrites() {
    return tracksWrites;
  }

  private void requireTracking() {
    if (!tracksWrites) {
      throw new IllegalStateException("this memory does not track writes");
    }
  }

  public void watchCode(Watcher watcher) {
    this.watcher = watcher;
  }

  /** Whether an access of this size at this offset is aligned and inside RAM. */
  public static boolean holds(int size, int offset) {
    return (offset & (-SIZE | (size - 1))) == 0;
  }

  /** Reads 1, 2 or 4 aligned bytes and extends the sign. */
  public int read(int size, int offset) {
    int bits = words[(MEMORY_AT + offset) >> 2] >> (offset << 3);
    return size == 4 ? bits : size == 2 ? (short) bits : (byte) bits;
  }

  public void write(int size, int offset, int value) {
    if (layout.overlapsCode(offset, size)) {
      watcher.changing(offset, offset + size);
    }
    mark(offset >> CARD_SHIFT);
    put(size, offset, value);
  }

  public void write(int offset, byte[] bytes) {
    changing(offset, bytes.length);
    for (int i = 0; i < bytes.length; i++) {
      put(1, offset + i, bytes[i]);
    }
  }

  /** Zeroes any stretch of bytes. */
  public void clear(int offset, int length) {
    changing(offset, length);
    int end = offset + length;
    for (int at = offset; at < end; ) {
      if ((at & 3) == 0 && end - at >= 4) {
        words[(MEMORY_AT + at) >> 2] = 0;
        at += 4;
      } else {
        put(1, at++, 0);
      }
    }
  }

  private void changing(int offset, int length) {
    if (length == 0) {
      return;
    }
    if (layout.overlapsCode(offset, length)) {
      watcher.changing(offset, offset + length);
    }
    for (int card = offset >> CARD_SHIFT; card <= (offset + length - 1) >> CARD_SHIFT; card++) {
      mark(card);
    }
  }

  private void mark(int card) {
    words[(CARDS_AT + card) >> 2] |= 1 << (card << 3);
  }

  private void put(int size, int offset, int value) {
    int index = (MEMORY_AT + offset) >> 2;
    int mask = -1 >>> (32 - 8 * size) << (offset << 3);
    words[index] = size == 4 ? value : (words[index] & ~mask) | (value << (offset << 3) & mask);
  }

  /** Copies memory and registers, and from now on tracks what differs from that copy. */
  public int[] save() {
    requireTracking();
    Arrays.fill(words, CARDS_AT / 4, MEMORY_AT / 4, 0);
    return words.clone();
  }

  /** Takes over all of a saved copy, and from now on tracks what differs from it. */
  public void load(int[] saved) {
    requireTracking();
    copy(saved, 0, SIZE);
    System.arraycopy(saved, 0, words, 0, MEMORY_AT / 4);
  }

  /** Goes back to the copy that was last saved or loaded, touching only what was written. */
  public void undoWrites(int[] saved) {
    requireTracking();
    for (int four = nextMarked(CARDS_AT / 4); four >= 0; four = nextMarked(four + 1)) {
      int first = 4 * four - CARDS_AT + Integer.numberOfTrailingZeros(words[four]) / 8;
      int end = 4 * four - CARDS_AT + 4 - Integer.numberOfLeadingZeros(words[four]) / 8;
      words[four] = 0;
      copy(
          saved,
          Math.max(0, (first << CARD_SHIFT) - CARD_SLACK),
          Math.min(SIZE, (end << CARD_SHIFT) + CARD_SLACK));
    }
    System.arraycopy(saved, 0, words, 0, Registers.COUNT);
  }

  /** The index of the next word that has a mark on one of its four cards, or -1. */
  private int nextMarked(int from) {
    int distance = Arrays.mismatch(words, from, UNMARKED.length, UNMARKED, from, UNMARKED.length);
    return distance < 0 ? -1 : from + distance;
  }

  private void copy(int[] saved, int from, int to) {
    int codeEnd = Math.min(to, layout.codeEnd());
    for (int at = Math.max(from, layout.codeStart() & ~3); at < codeEnd; at += 4) {
      if (words[(MEMORY_AT + at) >> 2] != saved[(MEMORY_AT + at) >> 2]) {
        watcher.changing(at, at + 4);
      }
    }
    int start = (MEMORY_AT + from) >> 2;
    System.arraycopy(saved, start, words, start, (to - from) >> 2);
  }
}
