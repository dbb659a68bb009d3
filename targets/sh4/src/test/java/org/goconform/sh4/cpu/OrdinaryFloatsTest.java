package org.goconform.sh4.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both engines take the short way, so only this compares it with the long one. */
class OrdinaryFloatsTest {
  private static final int N = 2;
  private static final int M = 4;
  private static final int[] MODES = {0, 1 << 18, 1 << 19, 3 << 18, 0x1F07C, 1};

  @ParameterizedTest
  @EnumSource
  void givesTheSameResultAndFlagsOrChangesNothing(OrdinaryFloats operation) {
    var random = new Random(1);
    var bus =
        (Bus)
            Proxy.newProxyInstance(
                Bus.class.getClassLoader(),
                new Class<?>[] {Bus.class},
                (proxy, method, arguments) -> {
                  throw new AssertionError(method);
                });
    int taken = 0;
    for (int i = 0; i < 30_000; i++) {
      int[] quick = new int[Registers.COUNT];
      quick[Registers.FPSCR] = MODES[random.nextInt(MODES.length)];
      quick[Registers.FPUL] = random.nextInt() >> random.nextInt(32);
      for (int field = 0; field <= M; field += 2) {
        fill(quick, Registers.FR + field, random);
      }
      int[] full = quick.clone();
      if (operation.run(quick, N << 8 | M << 4)) {
        taken++;
        inFull(operation, new Fpu(full, bus).start());
      }
      assertThat(quick).isEqualTo(full);
    }
    assertThat(taken).isGreaterThan(3000);
  }

  /** Short fractions make exact results, and exponents reach both ends of the range. */
  private static void fill(int[] registers, int at, Random random) {
    boolean wide = (registers[Registers.FPSCR] & Fpu.DOUBLE_PRECISION) != 0;
    int reach = new int[] {2, 30, wide ? 420 : 64, wide ? 1100 : 160}[random.nextInt(4)];
    double value =
        Math.scalb(
            random.nextBoolean() ? random.nextInt(17) - 8 : random.nextGaussian(),
            random.nextInt(2 * reach) - reach);
    long bits = Double.doubleToLongBits(value);
    registers[at] = wide ? (int) (bits >> 32) : Float.floatToIntBits((float) value);
    registers[at + 1] = (int) bits;
  }

  private static void inFull(OrdinaryFloats operation, Fpu fpu) {
    switch (operation) {
      case ADD -> fpu.add(N, M, 1);
      case SUBTRACT -> fpu.add(N, M, -1);
      case MULTIPLY -> fpu.multiply(N, M);
      case DIVIDE -> fpu.divide(N, M);
      case MULTIPLY_ADD -> fpu.multiplyAdd(N, M);
      case EQUAL -> fpu.equal(N, M);
      case GREATER -> fpu.greater(N, M);
      case FROM_INTEGER -> fpu.fromInteger(N);
    }
  }
}
