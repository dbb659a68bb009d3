package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.m;
import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Fields.unsigned8;
import static org.goconform.sh4.cpu.Registers.GBR;
import static org.goconform.sh4.cpu.Registers.T;

/** Logic and shift instructions. */
final class Logic {
  private Logic() {}

  static void define(InstructionSet set) {
    bitwise(set);
    shifts(set);
  }

  private static void bitwise(InstructionSet set) {
    set.add(
        "0010nnnnmmmm1001", "and r%m,r%n", (c, w) -> c.set(n(w), c.and(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0010nnnnmmmm1011", "or r%m,r%n", (c, w) -> c.set(n(w), c.or(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0010nnnnmmmm1010", "xor r%m,r%n", (c, w) -> c.set(n(w), c.xor(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0110nnnnmmmm0111",
        "not r%m,r%n",
        (c, w) -> c.set(n(w), c.xor(c.get(m(w)), c.constant(-1))));
    set.add("0010nnnnmmmm1000", "tst r%m,r%n", (c, w) -> test(c, c.get(n(w)), c.get(m(w))));
    set.add("11001001iiiiiiii", "and #%u,r0", (c, w) -> c.set(0, c.and(c.get(0), bits(c, w))));
    set.add("11001011iiiiiiii", "or #%u,r0", (c, w) -> c.set(0, c.or(c.get(0), bits(c, w))));
    set.add("11001010iiiiiiii", "xor #%u,r0", (c, w) -> c.set(0, c.xor(c.get(0), bits(c, w))));
    set.add("11001000iiiiiiii", "tst #%u,r0", (c, w) -> test(c, c.get(0), bits(c, w)));
    set.add(
        "11001101iiiiiiii",
        "and.b #%u,@(r0,gbr)",
        (c, w) -> c.store(1, global(c), c.and(c.load(1, global(c)), bits(c, w))));
    set.add(
        "11001111iiiiiiii",
        "or.b #%u,@(r0,gbr)",
        (c, w) -> c.store(1, global(c), c.or(c.load(1, global(c)), bits(c, w))));
    set.add(
        "11001110iiiiiiii",
        "xor.b #%u,@(r0,gbr)",
        (c, w) -> c.store(1, global(c), c.xor(c.load(1, global(c)), bits(c, w))));
    set.add(
        "11001100iiiiiiii",
        "tst.b #%u,@(r0,gbr)",
        (c, w) -> test(c, c.load(1, global(c)), bits(c, w)));
    set.add(
        "0100nnnn00011011",
        "tas.b @r%n",
        (c, w) -> {
          int old = c.load(1, c.get(n(w)));
          c.store(1, c.get(n(w)), c.or(old, c.constant(0x80)));
          test(c, old, old);
        });
  }

  private static void shifts(InstructionSet set) {
    set.add("0100nnnn00000000", "shll r%n", (c, w) -> leftThroughT(c, w, c.left(c.get(n(w)), 1)));
    set.add("0100nnnn00100000", "shal r%n", (c, w) -> leftThroughT(c, w, c.left(c.get(n(w)), 1)));
    set.add(
        "0100nnnn00000100",
        "rotl r%n",
        (c, w) -> leftThroughT(c, w, c.rotateRight(c.get(n(w)), 31)));
    set.add(
        "0100nnnn00100100",
        "rotcl r%n",
        (c, w) -> leftThroughT(c, w, c.or(c.left(c.get(n(w)), 1), c.get(T))));
    set.add("0100nnnn00000001", "shlr r%n", (c, w) -> rightThroughT(c, w, c.right(c.get(n(w)), 1)));
    set.add(
        "0100nnnn00100001",
        "shar r%n",
        (c, w) -> rightThroughT(c, w, c.shiftRightSigned(c.get(n(w)), c.constant(1))));
    set.add(
        "0100nnnn00000101",
        "rotr r%n",
        (c, w) -> rightThroughT(c, w, c.rotateRight(c.get(n(w)), 1)));
    set.add(
        "0100nnnn00100101",
        "rotcr r%n",
        (c, w) -> rightThroughT(c, w, c.or(c.right(c.get(n(w)), 1), c.left(c.get(T), 31))));
    fixedShifts(set, "00", 2);
    fixedShifts(set, "01", 8);
    fixedShifts(set, "10", 16);
    set.add("0100nnnnmmmm1100", "shad r%m,r%n", (c, w) -> dynamicShift(c, w, true));
    set.add("0100nnnnmmmm1101", "shld r%m,r%n", (c, w) -> dynamicShift(c, w, false));
  }

  private static void fixedShifts(InstructionSet set, String bits, int count) {
    String digits = Integer.toString(count);
    set.add(
        InstructionSet.fill("0100nnnn00*1000", bits),
        InstructionSet.fill("shll* r%n", digits),
        (c, w) -> c.set(n(w), c.left(c.get(n(w)), count)));
    set.add(
        InstructionSet.fill("0100nnnn00*1001", bits),
        InstructionSet.fill("shlr* r%n", digits),
        (c, w) -> c.set(n(w), c.right(c.get(n(w)), count)));
  }

  private static int bits(Datapath c, int word) {
    return c.constant(unsigned8(word));
  }

  private static int global(Datapath c) {
    return c.add(c.get(0), c.get(GBR));
  }

  private static void test(Datapath c, int a, int b) {
    c.set(T, c.equal(c.and(a, b), c.constant(0)));
  }

  private static void leftThroughT(Datapath c, int word, int result) {
    c.set(T, c.right(c.get(n(word)), 31));
    c.set(n(word), result);
  }

  private static void rightThroughT(Datapath c, int word, int result) {
    c.set(T, c.mask(c.get(n(word)), 1));
    c.set(n(word), result);
  }

  /** A negative count shifts right by 1 to 32 places; two steps, because 32 must not wrap to 0. */
  private static void dynamicShift(Datapath c, int word, boolean signed) {
    int value = c.get(n(word));
    int count = c.get(m(word));
    int rest = c.xor(count, c.constant(-1));
    int right =
        signed
            ? c.shiftRightSigned(c.shiftRightSigned(value, c.constant(1)), rest)
            : c.shiftRight(c.right(value, 1), rest);
    c.set(n(word), c.select(c.greater(count, c.constant(-1)), c.shiftLeft(value, count), right));
  }
}
