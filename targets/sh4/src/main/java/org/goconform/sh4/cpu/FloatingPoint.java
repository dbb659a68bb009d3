package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.m;
import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.goconform.sh4.cpu.Registers.XF;

import org.goconform.sh4.cpu.Datapath.Routine;

/** Floating-point instructions. FPSCR.PR selects their precision, and FPSCR.SZ that of FMOV. */
final class FloatingPoint {
  private static final int ONE = Float.floatToRawIntBits(1);

  private static final Routine REQUIRE_ENABLED =
      (cpu, w) -> {
        if ((cpu.get(SR) & Cpu.SR_FD) != 0) {
          cpu.bus().raise(Bus.Event.FPU_DISABLED);
        }
      };

  private FloatingPoint() {}

  static void define(InstructionSet set) {
    transfers(set);
    arithmetic(set);
    graphics(set);
    add(
        set,
        "1111001111111101",
        "fschg",
        (cpu, w) -> cpu.writeControl(FPSCR, cpu.get(FPSCR) ^ Fpu.SIZE));
    add(
        set,
        "1111101111111101",
        "frchg",
        (cpu, w) -> cpu.writeControl(FPSCR, cpu.get(FPSCR) ^ Fpu.BANKS_SWAPPED));
  }

  /** Adds an instruction that SR.FD disables. */
  static void add(InstructionSet set, String pattern, String syntax, Routine routine) {
    set.add(
        pattern,
        syntax,
        (c, w) -> {
          c.perform(REQUIRE_ENABLED, w);
          c.perform(routine, w);
        });
  }

  private static void transfers(InstructionSet set) {
    add(set, "1111nnnn10001101", "fldi0 fr%n", (cpu, w) -> cpu.set(FR + n(w), 0));
    add(set, "1111nnnn10011101", "fldi1 fr%n", (cpu, w) -> cpu.set(FR + n(w), ONE));
    add(set, "1111nnnn00011101", "flds fr%n,fpul", (cpu, w) -> cpu.set(FPUL, cpu.get(FR + n(w))));
    add(set, "1111nnnn00001101", "fsts fpul,fr%n", (cpu, w) -> cpu.set(FR + n(w), cpu.get(FPUL)));
    add(
        set,
        "1111nnnnmmmm1100",
        "fmov fr%m,fr%n",
        (cpu, w) -> {
          for (int i = 0; i < size(cpu) / 4; i++) {
            cpu.set(operand(cpu, n(w)) + i, cpu.get(operand(cpu, m(w)) + i));
          }
        });
    add(set, "1111nnnnmmmm1000", "fmov @r%m,fr%n", (cpu, w) -> load(cpu, w, cpu.get(m(w))));
    add(
        set,
        "1111nnnnmmmm0110",
        "fmov @(r0,r%m),fr%n",
        (cpu, w) -> load(cpu, w, cpu.get(0) + cpu.get(m(w))));
    add(
        set,
        "1111nnnnmmmm1001",
        "fmov @r%m+,fr%n",
        (cpu, w) -> {
          load(cpu, w, cpu.get(m(w)));
          cpu.set(m(w), cpu.get(m(w)) + size(cpu));
        });
    add(set, "1111nnnnmmmm1010", "fmov fr%m,@r%n", (cpu, w) -> store(cpu, w, cpu.get(n(w))));
    add(
        set,
        "1111nnnnmmmm0111",
        "fmov fr%m,@(r0,r%n)",
        (cpu, w) -> store(cpu, w, cpu.get(0) + cpu.get(n(w))));
    add(
        set,
        "1111nnnnmmmm1011",
        "fmov fr%m,@-r%n",
        (cpu, w) -> {
          store(cpu, w, cpu.get(n(w)) - size(cpu));
          cpu.set(n(w), cpu.get(n(w)) - size(cpu));
        });
  }

  private static void arithmetic(InstructionSet set) {
    add(
        set,
        "1111nnnn01011101",
        "fabs fr%n",
        (cpu, w) -> cpu.set(FR + n(w), cpu.get(FR + n(w)) & Integer.MAX_VALUE));
    add(
        set,
        "1111nnnn01001101",
        "fneg fr%n",
        (cpu, w) -> cpu.set(FR + n(w), cpu.get(FR + n(w)) ^ Integer.MIN_VALUE));
    add(set, "1111nnnnmmmm0000", "fadd fr%m,fr%n", (cpu, w) -> new Fpu(cpu).add(n(w), m(w), 1));
    add(set, "1111nnnnmmmm0001", "fsub fr%m,fr%n", (cpu, w) -> new Fpu(cpu).add(n(w), m(w), -1));
    add(set, "1111nnnnmmmm0010", "fmul fr%m,fr%n", (cpu, w) -> new Fpu(cpu).multiply(n(w), m(w)));
    add(set, "1111nnnnmmmm0011", "fdiv fr%m,fr%n", (cpu, w) -> new Fpu(cpu).divide(n(w), m(w)));
    add(set, "1111nnnnmmmm0100", "fcmp/eq fr%m,fr%n", (cpu, w) -> new Fpu(cpu).equal(n(w), m(w)));
    add(set, "1111nnnnmmmm0101", "fcmp/gt fr%m,fr%n", (cpu, w) -> new Fpu(cpu).greater(n(w), m(w)));
    add(
        set,
        "1111nnnnmmmm1110",
        "fmac fr0,fr%m,fr%n",
        (cpu, w) -> new Fpu(cpu, false).multiplyAdd(n(w), m(w)));
    add(set, "1111nnnn01101101", "fsqrt fr%n", (cpu, w) -> new Fpu(cpu).squareRoot(n(w)));
    add(set, "1111nnnn00101101", "float fpul,fr%n", (cpu, w) -> new Fpu(cpu).fromInteger(n(w)));
    add(set, "1111nnnn00111101", "ftrc fr%n,fpul", (cpu, w) -> new Fpu(cpu).truncate(n(w)));
    add(set, "1111nnn010101101", "fcnvsd fpul,dr%n", (cpu, w) -> new Fpu(cpu, true).widen(n(w)));
    add(set, "1111nnn010111101", "fcnvds dr%n,fpul", (cpu, w) -> new Fpu(cpu, true).narrow(n(w)));
  }

  /** The chip approximates these four; the results here are at least as close as its own. */
  private static void graphics(InstructionSet set) {
    add(
        set,
        "1111nnmm11101101",
        "fipr fv%w,fv%v",
        (cpu, w) -> {
          var fpu = new Fpu(cpu, false);
          int vector = FR + (n(w) & 12);
          cpu.set(vector + 3, fpu.approximate(innerProduct(fpu, vector, FR + (n(w) & 3) * 4, 1)));
        });
    add(
        set,
        "1111nn0111111101",
        "ftrv xmtrx,fv%v",
        (cpu, w) -> {
          var fpu = new Fpu(cpu, false);
          int vector = FR + (n(w) & 12);
          int[] result = new int[4];
          for (int row = 0; row < 4; row++) {
            result[row] = fpu.approximate(innerProduct(fpu, vector, XF + row, 4));
          }
          System.arraycopy(result, 0, cpu.registers(), vector, 4);
        });
    add(
        set,
        "1111nnnn01111101",
        "fsrra fr%n",
        (cpu, w) -> {
          var fpu = new Fpu(cpu, false);
          cpu.set(FR + n(w), fpu.approximate(1 / Math.sqrt(fpu.single(FR + n(w)))));
        });
    add(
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

  private static int size(Cpu cpu) {
    return (cpu.get(FPSCR) & Fpu.SIZE) == 0 ? 4 : 8;
  }

  /** In a 64-bit move an odd register number means a pair in the other bank. */
  private static int operand(Cpu cpu, int field) {
    return size(cpu) == 8 && (field & 1) != 0 ? XF + field - 1 : FR + field;
  }

  private static void load(Cpu cpu, int word, int address) {
    int register = operand(cpu, n(word));
    if (size(cpu) == 8) {
      long pair = cpu.bus().read(8, address);
      cpu.set(register, (int) pair);
      cpu.set(register + 1, (int) (pair >> 32));
    } else {
      cpu.set(register, cpu.load(4, address));
    }
  }

  private static void store(Cpu cpu, int word, int address) {
    int register = operand(cpu, m(word));
    if (size(cpu) == 8) {
      cpu.bus().write(8, address, cpu.pair(register + 1, register));
    } else {
      cpu.store(4, address, cpu.get(register));
    }
  }
}
