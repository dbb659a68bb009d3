package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.low4;
import static org.goconform.sh4.cpu.Fields.m;
import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Fields.signed8;
import static org.goconform.sh4.cpu.Fields.unsigned8;
import static org.goconform.sh4.cpu.Registers.GBR;
import static org.goconform.sh4.cpu.Registers.T;

import org.goconform.sh4.cpu.Instruction.Flow;

/** Fixed-point transfer instructions. */
final class DataTransfer {
  private DataTransfer() {}

  static void define(InstructionSet set) {
    set.add("1110nnnniiiiiiii", "mov #%s,r%n", (c, w) -> c.set(n(w), c.constant(signed8(w))));
    set.add("0110nnnnmmmm0011", "mov r%m,r%n", (c, w) -> c.set(n(w), c.get(m(w))));
    set.add("0000nnnn00101001", "movt r%n", (c, w) -> c.set(n(w), c.get(T)));
    set.add(
        "1001nnnndddddddd",
        "mov.w %p,r%n",
        Flow.PC_RELATIVE,
        (c, w) -> c.set(n(w), c.load(2, literal(c, w, 2))));
    set.add(
        "1101nnnndddddddd",
        "mov.l %p,r%n",
        Flow.PC_RELATIVE,
        (c, w) -> c.set(n(w), c.load(4, literal(c, w, 4))));
    set.add(
        "11000111dddddddd", "mova %p,r0", Flow.PC_RELATIVE, (c, w) -> c.set(0, literal(c, w, 4)));
    set.add(
        "0001nnnnmmmmdddd",
        "mov.l r%m,@(%d,r%n)",
        (c, w) -> c.store(4, c.offset(c.get(n(w)), 4 * low4(w)), c.get(m(w))));
    set.add(
        "0101nnnnmmmmdddd",
        "mov.l @(%d,r%m),r%n",
        (c, w) -> c.set(n(w), c.load(4, c.offset(c.get(m(w)), 4 * low4(w)))));
    set.add("0110nnnnmmmm1000", "swap.b r%m,r%n", (c, w) -> c.set(n(w), swapBytes(c, c.get(m(w)))));
    set.add(
        "0110nnnnmmmm1001",
        "swap.w r%m,r%n",
        (c, w) -> c.set(n(w), c.rotateRight(c.get(m(w)), 16)));
    set.add("0010nnnnmmmm1101", "xtrct r%m,r%n", (c, w) -> c.set(n(w), middle(c, m(w), n(w))));
    moves(new Sized(set, "00", "b"), 1);
    moves(new Sized(set, "01", "w"), 2);
    moves(new Sized(set, "10", "l"), 4);
  }

  private record Sized(InstructionSet set, String bits, String suffix) {
    void add(String pattern, String syntax, Instruction.Meaning meaning) {
      set.add(InstructionSet.fill(pattern, bits), InstructionSet.fill(syntax, suffix), meaning);
    }
  }

  private static void moves(Sized set, int size) {
    set.add("0010nnnnmmmm00*", "mov.* r%m,@r%n", (c, w) -> c.store(size, c.get(n(w)), c.get(m(w))));
    set.add("0110nnnnmmmm00*", "mov.* @r%m,r%n", (c, w) -> c.set(n(w), c.load(size, c.get(m(w)))));
    set.add("0010nnnnmmmm01*", "mov.* r%m,@-r%n", (c, w) -> push(c, size, n(w), c.get(m(w))));
    set.add("0110nnnnmmmm01*", "mov.* @r%m+,r%n", (c, w) -> c.set(n(w), pop(c, size, m(w))));
    set.add(
        "0000nnnnmmmm01*",
        "mov.* r%m,@(r0,r%n)",
        (c, w) -> c.store(size, c.add(c.get(0), c.get(n(w))), c.get(m(w))));
    set.add(
        "0000nnnnmmmm11*",
        "mov.* @(r0,r%m),r%n",
        (c, w) -> c.set(n(w), c.load(size, c.add(c.get(0), c.get(m(w))))));
    set.add(
        "110000*dddddddd",
        "mov.* r0,@(%g,gbr)",
        (c, w) -> c.store(size, c.offset(c.get(GBR), size * unsigned8(w)), c.get(0)));
    set.add(
        "110001*dddddddd",
        "mov.* @(%g,gbr),r0",
        (c, w) -> c.set(0, c.load(size, c.offset(c.get(GBR), size * unsigned8(w)))));
    if (size < 4) {
      set.add(
          "100000*mmmmdddd",
          "mov.* r0,@(%d,r%m)",
          (c, w) -> c.store(size, c.offset(c.get(m(w)), size * low4(w)), c.get(0)));
      set.add(
          "100001*mmmmdddd",
          "mov.* @(%d,r%m),r0",
          (c, w) -> c.set(0, c.load(size, c.offset(c.get(m(w)), size * low4(w)))));
    }
  }

  /** Stores to {@code @-Rn}. */
  static void push(Datapath c, int size, int register, int value) {
    int address = c.offset(c.get(register), -size);
    c.store(size, address, value);
    c.set(register, address);
  }

  /** Loads from {@code @Rn+}. */
  static int pop(Datapath c, int size, int register) {
    int address = c.get(register);
    int value = c.load(size, address);
    c.set(register, c.offset(address, size));
    return value;
  }

  private static int literal(Datapath c, int word, int size) {
    return c.constant(Fields.literalAddress(word, c.pc(), size));
  }

  private static int swapBytes(Datapath c, int value) {
    int swapped = c.or(c.left(c.mask(value, 0xFF), 8), c.mask(c.right(value, 8), 0xFF));
    return c.or(c.mask(value, 0xFFFF0000), swapped);
  }

  /** The middle 32 bits of a pair of registers. */
  private static int middle(Datapath c, int high, int low) {
    return c.or(c.left(c.get(high), 16), c.right(c.get(low), 16));
  }
}
