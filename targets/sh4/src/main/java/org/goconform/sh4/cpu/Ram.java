package org.goconform.sh4.cpu;

import java.util.Arrays;

/**
 * Sixteen megabytes that remember which parts were written.
 *
 * <p>The bytes are kept in an {@code int[]}. Translated code rotates an offset right to index it,
 * so that the JVM's one bounds check catches both misaligned and unmapped addresses. Likewise the
 * card table starts above the code, so that marking a card catches a write to code.
 */
public final class Ram {
  public static final int SIZE = 16 << 20;
  public static final int CARD_SHIFT = 10;

  /** A marked card also covers this many bytes on each side, so nearby stores can share a mark. */
  public static final int CARD_SLACK = 64;

  private static final byte[] UNMARKED = new byte[SIZE >> CARD_SHIFT];

  private final Layout layout;
  private final int[] words;
  private final byte[] cards;
  private final int cardStart;
  private int writtenBelowCardsFrom = SIZE;
  private int writtenBelowCardsTo;
  private Watcher watcher = (from, to) -> {};

  /**
   * Where a program sees RAM, and where its code is.
   *
   * @param codeStart an offset from the base, as is {@code codeEnd}
   * @param cardStart the offset at which the first card begins
   */
  public record Layout(int base, int codeStart, int codeEnd, int cardStart) {
    public Layout(int base, int codeStart, int codeEnd) {
      this(base, codeStart, codeEnd, Math.min(SIZE, ((codeEnd + 3) & ~3) + CARD_SLACK));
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

  /** Hears of a write among the code, before it happens. */
  @FunctionalInterface
  public interface Watcher {
    void changing(int fromOffset, int toOffset);
  }

  /** Takes over an array of {@code SIZE / 4} words. */
  public Ram(Layout layout, int[] words) {
    this.words = words;
    this.layout = layout;
    cardStart = layout.cardStart();
    cards = new byte[((SIZE - cardStart - 1) >> CARD_SHIFT) + 1];
  }

  public Layout layout() {
    return layout;
  }

  public int[] words() {
    return words;
  }

  public byte[] cards() {
    return cards;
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
    int bits = words[offset >> 2] >> (offset << 3);
    return size == 4 ? bits : size == 2 ? (short) bits : (byte) bits;
  }

  public void write(int size, int offset, int value) {
    if (offset >= cardStart) {
      cards[(offset - cardStart) >> CARD_SHIFT] = 1;
    } else {
      watcher.changing(offset, offset + size);
      writtenBelowCardsFrom = Math.min(writtenBelowCardsFrom, offset);
      writtenBelowCardsTo = Math.max(writtenBelowCardsTo, offset + size);
    }
    int mask = -1 >>> (32 - 8 * size) << (offset << 3);
    words[offset >> 2] = (words[offset >> 2] & ~mask) | (value << (offset << 3) & mask);
  }

  /** Copies all of RAM, and from now on tracks what differs from that copy. */
  public int[] save() {
    forgetWrites();
    return words.clone();
  }

  /** Takes over all of a saved copy, and from now on tracks what differs from it. */
  public void load(int[] saved) {
    restoreBelowCards(saved, 0, cardStart);
    copy(saved, cardStart, SIZE);
    forgetWrites();
  }

  /** Goes back to the copy that was last saved or loaded, touching only what was written. */
  public void undoWrites(int[] saved) {
    restoreBelowCards(saved, writtenBelowCardsFrom, writtenBelowCardsTo);
    writtenBelowCardsFrom = SIZE;
    writtenBelowCardsTo = 0;
    for (int card = nextMarked(0); card >= 0; card = nextMarked(card)) {
      int first = card;
      while (card < cards.length && cards[card] != 0) {
        cards[card++] = 0;
      }
      copy(
          saved,
          cardStart + (first << CARD_SHIFT) - CARD_SLACK,
          Math.min(SIZE, cardStart + (card << CARD_SHIFT) + CARD_SLACK));
    }
  }

  private int nextMarked(int from) {
    int distance = Arrays.mismatch(cards, from, cards.length, UNMARKED, from, cards.length);
    return distance < 0 ? -1 : from + distance;
  }

  private void restoreBelowCards(int[] saved, int from, int to) {
    for (int i = from >> 2; i < (to + 3) >> 2; i++) {
      if (words[i] != saved[i]) {
        watcher.changing(4 * i, 4 * i + 4);
        words[i] = saved[i];
      }
    }
  }

  private void copy(int[] saved, int from, int to) {
    System.arraycopy(saved, from >> 2, words, from >> 2, (to - from) >> 2);
  }

  private void forgetWrites() {
    Arrays.fill(cards, (byte) 0);
    writtenBelowCardsFrom = SIZE;
    writtenBelowCardsTo = 0;
  }
}
