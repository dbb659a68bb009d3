package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.m;
import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Fields.signed8;
import static org.goconform.sh4.cpu.Registers.M;
import static org.goconform.sh4.cpu.Registers.MACH;
import static org.goconform.sh4.cpu.Registers.MACL;
import static org.goconform.sh4.cpu.Registers.Q_XOR_M;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.goconform.sh4.cpu.Registers.T;

import org.goconform.sh4.cpu.Instruction.Flow;

/** Arithmetic instructions. */
final class Arithmetic {
  private static final long MAC_48_BIT_LIMIT = 1L << 47;

  private Arithmetic() {}

  static void define(InstructionSet set) {
    sums(set);
    comparisons(set);
    products(set);
    set.add(
        "0110nnnnmmmm1110", "exts.b r%m,r%n", (c, w) -> c.set(n(w), c.signExtend(c.get(m(w)), 8)));
    set.add(
        "0110nnnnmmmm1111", "exts.w r%m,r%n", (c, w) -> c.set(n(w), c.signExtend(c.get(m(w)), 16)));
    set.add("0110nnnnmmmm1100", "extu.b r%m,r%n", (c, w) -> c.set(n(w), c.mask(c.get(m(w)), 0xFF)));
    set.add(
        "0110nnnnmmmm1101", "extu.w r%m,r%n", (c, w) -> c.set(n(w), c.mask(c.get(m(w)), 0xFFFF)));
    set.add("0000000000011001", "div0u", (c, w) -> startDivision(c, c.constant(0), c.constant(0)));
    set.add(
        "0010nnnnmmmm0111",
        "div0s r%m,r%n",
        (c, w) -> startDivision(c, c.right(c.get(n(w)), 31), c.right(c.get(m(w)), 31)));
    set.add("0011nnnnmmmm0100", "div1 r%m,r%n", Arithmetic::divisionStep);
  }

  private static void sums(InstructionSet set) {
    set.add(
        "0011nnnnmmmm1100", "add r%m,r%n", (c, w) -> c.set(n(w), c.add(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0111nnnniiiiiiii",
        "add #%s,r%n",
        (c, w) -> c.set(n(w), c.offset(c.get(n(w)), signed8(w))));
    set.add(
        "0011nnnnmmmm1000",
        "sub r%m,r%n",
        (c, w) -> c.set(n(w), c.subtract(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0110nnnnmmmm1011",
        "neg r%m,r%n",
        (c, w) -> c.set(n(w), c.subtract(c.constant(0), c.get(m(w)))));
    set.add("0011nnnnmmmm1010", "subc r%m,r%n", (c, w) -> subtractWithBorrow(c, w, c.get(n(w))));
    set.add("0110nnnnmmmm1010", "negc r%m,r%n", (c, w) -> subtractWithBorrow(c, w, c.constant(0)));
    set.add(
        "0011nnnnmmmm1110",
        "addc r%m,r%n",
        (c, w) -> {
          int a = c.get(n(w));
          int b = c.get(m(w));
          int sum = c.add(c.add(a, b), c.get(T));
          c.set(T, carry(c, a, b, sum));
          c.set(n(w), sum);
        });
    set.add(
        "0011nnnnmmmm1111",
        "addv r%m,r%n",
        (c, w) -> {
          int a = c.get(n(w));
          int b = c.get(m(w));
          int sum = c.add(a, b);
          c.set(T, c.right(c.and(c.xor(a, sum), c.xor(b, sum)), 31));
          c.set(n(w), sum);
        });
    set.add(
        "0011nnnnmmmm1011",
        "subv r%m,r%n",
        (c, w) -> {
          int a = c.get(n(w));
          int b = c.get(m(w));
          int difference = c.subtract(a, b);
          c.set(T, c.right(c.and(c.xor(a, b), c.xor(a, difference)), 31));
          c.set(n(w), difference);
        });
    set.add(
        "0100nnnn00010000",
        "dt r%n",
        (c, w) -> {
          int rest = c.offset(c.get(n(w)), -1);
          c.set(T, c.equal(rest, c.constant(0)));
          c.set(n(w), rest);
        });
  }

  private static void comparisons(InstructionSet set) {
    set.add(
        "10001000iiiiiiii",
        "cmp/eq #%s,r0",
        (c, w) -> c.set(T, c.equal(c.get(0), c.constant(signed8(w)))));
    set.add(
        "0011nnnnmmmm0000",
        "cmp/eq r%m,r%n",
        (c, w) -> c.set(T, c.equal(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0011nnnnmmmm0010",
        "cmp/hs r%m,r%n",
        (c, w) -> c.set(T, c.not(c.higher(c.get(m(w)), c.get(n(w))))));
    set.add(
        "0011nnnnmmmm0011",
        "cmp/ge r%m,r%n",
        (c, w) -> c.set(T, c.not(c.greater(c.get(m(w)), c.get(n(w))))));
    set.add(
        "0011nnnnmmmm0110",
        "cmp/hi r%m,r%n",
        (c, w) -> c.set(T, c.higher(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0011nnnnmmmm0111",
        "cmp/gt r%m,r%n",
        (c, w) -> c.set(T, c.greater(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0100nnnn00010001",
        "cmp/pz r%n",
        (c, w) -> c.set(T, c.greater(c.get(n(w)), c.constant(-1))));
    set.add(
        "0100nnnn00010101",
        "cmp/pl r%n",
        (c, w) -> c.set(T, c.greater(c.get(n(w)), c.constant(0))));
    set.add(
        "0010nnnnmmmm1100",
        "cmp/str r%m,r%n",
        (c, w) -> {
          int differs = c.xor(c.get(n(w)), c.get(m(w)));
          int borrows = c.and(c.offset(differs, -0x01010101), c.xor(differs, c.constant(-1)));
          c.set(T, c.not(c.equal(c.mask(borrows, 0x80808080), c.constant(0))));
        });
  }

  private static void products(InstructionSet set) {
    set.add(
        "0000nnnnmmmm0111",
        "mul.l r%m,r%n",
        (c, w) -> c.set(MACL, c.multiply(c.get(n(w)), c.get(m(w)))));
    set.add(
        "0010nnnnmmmm1111",
        "muls.w r%m,r%n",
        (c, w) ->
            c.set(MACL, c.multiply(c.signExtend(c.get(n(w)), 16), c.signExtend(c.get(m(w)), 16))));
    set.add(
        "0010nnnnmmmm1110",
        "mulu.w r%m,r%n",
        (c, w) ->
            c.set(MACL, c.multiply(c.mask(c.get(n(w)), 0xFFFF), c.mask(c.get(m(w)), 0xFFFF))));
    set.add("0011nnnnmmmm1101", "dmuls.l r%m,r%n", (c, w) -> wideProduct(c, w, true));
    set.add("0011nnnnmmmm0101", "dmulu.l r%m,r%n", (c, w) -> wideProduct(c, w, false));
    set.routine(
        "0000nnnnmmmm1111", "mac.l @r%m+,@r%n+", Flow.NEXT, (cpu, w) -> accumulate(cpu, w, 4));
    set.routine(
        "0100nnnnmmmm1111", "mac.w @r%m+,@r%n+", Flow.NEXT, (cpu, w) -> accumulate(cpu, w, 2));
  }

  /**
   * The carry out of {@code sum = a + b + carry in}. The sum is known last, so its way is shortest.
   */
  private static int carry(Datapath c, int a, int b, int sum) {
    return c.right(c.or(c.and(a, b), c.and(c.or(a, b), c.xor(sum, c.constant(-1)))), 31);
  }

  private static void subtractWithBorrow(Datapath c, int word, int a) {
    int b = c.get(m(word));
    int difference = c.subtract(c.subtract(a, b), c.get(T));
    c.set(T, carry(c, difference, b, a)); // Adding back carries exactly when subtracting borrowed.
    c.set(n(word), difference);
  }

  private static void wideProduct(Datapath c, int word, boolean signed) {
    c.set(MACH, c.multiplyHigh(c.get(n(word)), c.get(m(word)), signed));
    c.set(MACL, c.multiply(c.get(n(word)), c.get(m(word))));
  }

  private static void startDivision(Datapath c, int q, int m) {
    int differ = c.xor(q, m);
    c.set(Q_XOR_M, differ);
    c.set(M, m);
    c.set(T, differ);
  }

  /**
   * The manual's four cases are one. When Q equals M it subtracts, as {@code ~(~a + b)}, whose
   * carry is the borrow. Each step waits for the last, so the way from Q to Q is kept short.
   */
  private static void divisionStep(Datapath c, int word) {
    int dividend = c.get(n(word));
    int divisor = c.get(m(word));
    int subtracts = c.offset(c.get(Q_XOR_M), -1); // All ones or none.
    int shifted = c.xor(c.or(c.left(dividend, 1), c.get(T)), subtracts);
    int negative = c.xor(c.carry(shifted, divisor), c.right(dividend, 31));
    c.set(Q_XOR_M, negative);
    c.set(T, c.not(negative));
    c.set(n(word), c.xor(c.add(shifted, divisor), subtracts));
  }

  private static void accumulate(Cpu cpu, int word, int size) {
    int first = cpu.get(n(word));
    int second = n(word) == m(word) ? first + size : cpu.get(m(word));
    long product = (long) cpu.load(size, first) * cpu.load(size, second);
    cpu.set(n(word), first + size);
    cpu.set(m(word), second + size);
    boolean saturates = (cpu.get(SR) & Cpu.SR_S) != 0;
    if (saturates && size == 2) {
      long sum = cpu.get(MACL) + product;
      cpu.set(MACL, (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, sum)));
      return;
    }
    long sum = ((long) cpu.get(MACH) << 32 | Integer.toUnsignedLong(cpu.get(MACL))) + product;
    if (saturates) {
      sum = Math.max(-MAC_48_BIT_LIMIT, Math.min(MAC_48_BIT_LIMIT - 1, sum));
    }
    cpu.set(MACH, (int) (sum >> 32));
    cpu.set(MACL, (int) sum);
  }
}
