package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.m;
import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.goconform.sh4.cpu.Registers.XF;

import org.goconform.sh4.cpu.Datapath.Routine;
import org.goconform.sh4.cpu.Instruction.Meaning;

/** Floating-point instructions. FPSCR.PR selects their precision, and FPSCR.SZ that of FMOV. */
final class FloatingPoint {
  private static final int ONE = Float.floatToRawIntBits(1);

  private FloatingPoint() {}

  static void define(InstructionSet set) {
    transfers(set);
    arithmetic(set);
    conversions(set);
    graphics(set);
    add(set, "1111001111111101", "fschg", (c, w) -> toggle(c, Fpu.SIZE));
    add(set, "1111101111111101", "frchg", (c, w) -> toggle(c, Fpu.BANKS_SWAPPED));
  }

  /** Adds an instruction that SR.FD disables. */
  static void add(InstructionSet set, String pattern, String syntax, Meaning meaning) {
    set.add(
        pattern,
        syntax,
        (c, w) -> {
          if (c.inRareMode(SR, Cpu.SR_FD)) {
            c.perform((cpu, word) -> cpu.bus().raise(Bus.Event.FPU_DISABLED), w);
          }
          meaning.apply(c, w);
        });
  }

  /** Adds an instruction that computes, and so may raise an exception that FPSCR enables. */
  private static void operation(
      InstructionSet set, String pattern, String syntax, Routine routine) {
    add(
        set,
        pattern,
        syntax,
        (c, w) -> {
          if (c.inRareMode(FPSCR, Fpu.ENABLES)) {
            c.perform(routine, w);
          } else {
            c.calculate(routine, w);
          }
        });
  }

  /** Adds one that has a shortcut for ordinary numbers. */
  private static void operation(
      InstructionSet set, String pattern, String syntax, OrdinaryFloats shortcut, Routine routine) {
    boolean compares = syntax.startsWith("fcmp");
    add(
        set,
        pattern,
        syntax,
        (c, w) -> {
          if (!c.attempt(shortcut, w, compares)) {
            c.perform(routine, w);
          }
        });
  }

  /** Sets FPUL, or FPSCR, which may switch banks. */
  static void write(Datapath c, int register, int value) {
    if (register == FPSCR && c.rarely(c.mask(c.xor(c.get(FPSCR), value), Fpu.BANKS_SWAPPED))) {
      c.perform((cpu, w) -> cpu.swap(FR, XF, 16), 0);
    }
    c.set(register, register == FPSCR ? c.mask(value, Fpu.WRITABLE) : value);
  }

  private static void toggle(Datapath c, int bit) {
    write(c, FPSCR, c.xor(c.get(FPSCR), c.constant(bit)));
  }

  private static void transfers(InstructionSet set) {
    add(set, "1111nnnn10001101", "fldi0 fr%n", (c, w) -> c.set(FR + n(w), c.constant(0)));
    add(set, "1111nnnn10011101", "fldi1 fr%n", (c, w) -> c.set(FR + n(w), c.constant(ONE)));
    add(set, "1111nnnn00011101", "flds fr%n,fpul", (c, w) -> c.set(FPUL, c.get(FR + n(w))));
    add(set, "1111nnnn00001101", "fsts fpul,fr%n", (c, w) -> c.set(FR + n(w), c.get(FPUL)));
    add(
        set,
        "1111nnnnmmmm1100",
        "fmov fr%m,fr%n",
        (c, w) -> {
          int size = size(c);
          for (int i = 0; i < size / 4; i++) {
            c.set(operand(size, n(w)) + i, c.get(operand(size, m(w)) + i));
          }
        });
    add(set, "1111nnnnmmmm1000", "fmov @r%m,fr%n", (c, w) -> load(c, w, size(c), c.get(m(w))));
    add(
        set,
        "1111nnnnmmmm0110",
        "fmov @(r0,r%m),fr%n",
        (c, w) -> load(c, w, size(c), c.add(c.get(0), c.get(m(w)))));
    add(
        set,
        "1111nnnnmmmm1001",
        "fmov @r%m+,fr%n",
        (c, w) -> {
          int size = size(c);
          int address = c.get(m(w));
          load(c, w, size, address);
          c.set(m(w), c.offset(address, size));
        });
    add(set, "1111nnnnmmmm1010", "fmov fr%m,@r%n", (c, w) -> store(c, w, size(c), c.get(n(w))));
    add(
        set,
        "1111nnnnmmmm0111",
        "fmov fr%m,@(r0,r%n)",
        (c, w) -> store(c, w, size(c), c.add(c.get(0), c.get(n(w)))));
    add(
        set,
        "1111nnnnmmmm1011",
        "fmov fr%m,@-r%n",
        (c, w) -> {
          int size = size(c);
          int address = c.offset(c.get(n(w)), -size);
          store(c, w, size, address);
          c.set(n(w), address);
        });
  }

  private static void arithmetic(InstructionSet set) {
    add(
        set,
        "1111nnnn01011101",
        "fabs fr%n",
        (c, w) -> c.set(FR + n(w), c.mask(c.get(FR + n(w)), Integer.MAX_VALUE)));
    add(
        set,
        "1111nnnn01001101",
        "fneg fr%n",
        (c, w) -> c.set(FR + n(w), c.xor(c.get(FR + n(w)), c.constant(Integer.MIN_VALUE))));
    operation(
        set,
        "1111nnnnmmmm0000",
        "fadd fr%m,fr%n",
        OrdinaryFloats.ADD,
        (cpu, w) -> cpu.fpu().start().add(n(w), m(w), 1));
    operation(
        set,
        "1111nnnnmmmm0001",
        "fsub fr%m,fr%n",
        OrdinaryFloats.SUBTRACT,
        (cpu, w) -> cpu.fpu().start().add(n(w), m(w), -1));
    operation(
        set,
        "1111nnnnmmmm0010",
        "fmul fr%m,fr%n",
        OrdinaryFloats.MULTIPLY,
        (cpu, w) -> cpu.fpu().start().multiply(n(w), m(w)));
    operation(
        set,
        "1111nnnnmmmm0011",
        "fdiv fr%m,fr%n",
        OrdinaryFloats.DIVIDE,
        (cpu, w) -> cpu.fpu().start().divide(n(w), m(w)));
    operation(
        set,
        "1111nnnnmmmm0100",
        "fcmp/eq fr%m,fr%n",
        OrdinaryFloats.EQUAL,
        (cpu, w) -> cpu.fpu().start().equal(n(w), m(w)));
    operation(
        set,
        "1111nnnnmmmm0101",
        "fcmp/gt fr%m,fr%n",
        OrdinaryFloats.GREATER,
        (cpu, w) -> cpu.fpu().start().greater(n(w), m(w)));
    operation(
        set,
        "1111nnnnmmmm1110",
        "fmac fr0,fr%m,fr%n",
        OrdinaryFloats.MULTIPLY_ADD,
        (cpu, w) -> cpu.fpu().start(false).multiplyAdd(n(w), m(w)));
    operation(
        set, "1111nnnn01101101", "fsqrt fr%n", (cpu, w) -> cpu.fpu().start().squareRoot(n(w)));
  }

  private static void conversions(InstructionSet set) {
    operation(
        set,
        "1111nnnn00101101",
        "float fpul,fr%n",
        OrdinaryFloats.FROM_INTEGER,
        (cpu, w) -> cpu.fpu().start().fromInteger(n(w)));
    operation(
        set, "1111nnnn00111101", "ftrc fr%n,fpul", (cpu, w) -> cpu.fpu().start().truncate(n(w)));
    operation(
        set, "1111nnn010101101", "fcnvsd fpul,dr%n", (cpu, w) -> cpu.fpu().start(true).widen(n(w)));
    operation(
        set,
        "1111nnn010111101",
        "fcnvds dr%n,fpul",
        (cpu, w) -> cpu.fpu().start(true).narrow(n(w)));
  }

  /** The chip approximates these four; the results here are at least as close as its own. */
  private static void graphics(InstructionSet set) {
    operation(
        set,
        "1111nnmm11101101",
        "fipr fv%w,fv%v",
        (cpu, w) -> {
          var fpu = cpu.fpu().start(false);
          int vector = FR + (n(w) & 12);
          cpu.set(vector + 3, fpu.approximate(innerProduct(fpu, vector, FR + (n(w) & 3) * 4, 1)));
        });
    operation(
        set,
        "1111nn0111111101",
        "ftrv xmtrx,fv%v",
        (cpu, w) -> {
          var fpu = cpu.fpu().start(false);
          int vector = FR + (n(w) & 12);
          int[] result = new int[4];
          for (int row = 0; row < 4; row++) {
            result[row] = fpu.approximate(innerProduct(fpu, vector, XF + row, 4));
          }
          System.arraycopy(result, 0, cpu.registers(), vector, 4);
        });
    operation(
        set,
        "1111nnnn01111101",
        "fsrra fr%n",
        (cpu, w) -> {
          var fpu = cpu.fpu().start(false);
          cpu.set(FR + n(w), fpu.approximate(1 / Math.sqrt(fpu.single(FR + n(w)))));
        });
    operation(
        set,
        "1111nnn011111101",
        "fsca fpul,dr%n",
        (cpu, w) -> {
          double angle = (cpu.get(FPUL) & 0xFFFF) * (2 * Math.PI / 0x10000);
          cpu.set(FR + n(w), Float.floatToRawIntBits((float) StrictMath.sin(angle)));
          cpu.set(FR + n(w) + 1, Float.floatToRawIntBits((float) StrictMath.cos(angle)));
        });
  }

  private static double innerProduct(Fpu fpu, int vector, int other, int stride) {
    double sum = -0.0;
    for (int i = 0; i < 4; i++) {
      sum += fpu.single(vector + i) * fpu.single(other + i * stride);
    }
    return sum;
  }

  private static int size(Datapath c) {
    return c.inRareMode(FPSCR, Fpu.SIZE) ? 8 : 4;
  }

  /** In a 64-bit move an odd register number means a pair in the other bank. */
  private static int operand(int size, int field) {
    return size == 8 && (field & 1) != 0 ? XF + field - 1 : FR + field;
  }

  private static void load(Datapath c, int word, int size, int address) {
    int register = operand(size, n(word));
    if (size == 8) {
      c.perform(
          (cpu, w) -> {
            long pair = cpu.bus().read(8, address);
            cpu.set(register, (int) pair);
            cpu.set(register + 1, (int) (pair >> 32));
          },
          word);
    } else {
      c.set(register, c.load(4, address));
    }
  }

  private static void store(Datapath c, int word, int size, int address) {
    int register = operand(size, m(word));
    if (size == 8) {
      c.perform(
          (cpu, w) -> cpu.bus().write(8, address, cpu.fpu().pair(register + 1, register)), word);
    } else {
      c.store(4, address, c.get(register));
    }
  }
}
