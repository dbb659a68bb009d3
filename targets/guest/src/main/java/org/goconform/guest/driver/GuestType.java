package org.goconform.guest.driver;

import java.util.BitSet;

/** A shape with its descriptor in guest memory and the code that operates on it. */
final class GuestType {
  private final Shape shape;
  private final int descriptor;
  private final Code code;
  private final int[] pointerWords;

  GuestType(Shape shape, int descriptor, Code code) {
    this.shape = shape;
    this.descriptor = descriptor;
    this.code = code;
    this.pointerWords = new int[(shape.pointers().length() + 31) / 32];
    BitSet pointers = shape.pointers();
    for (int i = pointers.nextSetBit(0); i >= 0; i = pointers.nextSetBit(i + 1)) {
      pointerWords[i / 32] |= 1 << i;
    }
  }

  Shape shape() {
    return shape;
  }

  Kind kind() {
    return shape.kind();
  }

  int size() {
    return shape.size();
  }

  int descriptor() {
    return descriptor;
  }

  Code code() {
    return code;
  }

  boolean hasPointers() {
    return pointerWords.length > 0;
  }

  /** The pointer bits of 32 words, from word {@code 32 * group}. */
  int pointerBits(int group) {
    return group < pointerWords.length ? pointerWords[group] : 0;
  }
}
