package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.Q_XOR_M;
import static org.goconform.sh4.cpu.Registers.T;

import java.util.function.IntPredicate;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Datapath;
import org.goconform.sh4.cpu.InstructionSet;
import org.jspecify.annotations.Nullable;

/**
 * A run of {@code rotcl Rq; div1 Rm,Rn}, the manual's way to divide. Each step waits for the last,
 * so the host's own division is many times faster.
 */
record Division(int rotation, int step, int steps) implements Datapath.Routine {
  private static final int ROTCL = 0x4024;
  private static final int DIV1 = 0x3004;
  private static final int FEWEST_STEPS = 8;

  /**
   * The run that starts at an address, if there is one.
   *
   * @param usable whether the word at an address may be translated
   */
  static @Nullable Division at(int pc, Source source, IntPredicate usable) {
    int rotation = source.word(pc);
    if ((rotation & 0xF0FF) != ROTCL || !usable.test(pc + 2)) {
      return null;
    }
    int step = source.word(pc + 2);
    int steps = 1;
    for (int at = pc + 4;
        steps < Integer.SIZE
            && usable.test(at)
            && usable.test(at + 2)
            && source.word(at) == rotation
            && source.word(at + 2) == step;
        at += 4) {
      steps++;
    }
    var division = new Division(rotation, step, steps);
    boolean distinct = Integer.bitCount(division.registers()) == 5;
    return (step & 0xF00F) == DIV1 && distinct && steps >= FEWEST_STEPS ? division : null;
  }

  /** Those that it reads or writes, as a bit mask. */
  int registers() {
    return 1 << (rotation >> 8 & 15)
        | 1 << (step >> 8 & 15)
        | 1 << (step >> 4 & 15)
        | 1 << T
        | 1 << Q_XOR_M;
  }

  @Override
  public void run(Cpu cpu, int word) {
    int[] r = cpu.registers();
    int quotientAt = rotation >> 8 & 15;
    int remainderAt = step >> 8 & 15;
    long divisor = Integer.toUnsignedLong(r[step >> 4 & 15]);
    // After a step that went below zero, the next one adds the divisor back.
    long remainder =
        Integer.toUnsignedLong(r[remainderAt]) + (r[Q_XOR_M] == 0 ? 0 : divisor - (1L << 32));
    long bits = Integer.toUnsignedLong(r[quotientAt]);
    long dividend = remainder << steps | bits >>> (Integer.SIZE - steps);
    if (remainder < 0 || remainder >= divisor || dividend < 0) {
      oneByOne(cpu);
      return;
    }
    long quotient = dividend / divisor;
    int last = (int) quotient & 1;
    r[quotientAt] = (int) (bits << steps | (long) r[T] << (steps - 1) | quotient >>> 1);
    r[remainderAt] = (int) (dividend - (quotient + 1 - last) * divisor);
    r[T] = last;
    r[Q_XOR_M] = 1 - last;
  }

  private void oneByOne(Cpu cpu) {
    for (int i = 0; i < steps; i++) {
      InstructionSet.decode(rotation).meaning().apply(cpu, rotation);
      InstructionSet.decode(step).meaning().apply(cpu, step);
    }
  }
}
