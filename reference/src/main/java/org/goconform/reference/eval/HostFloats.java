package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.goconform.reference.machine.Run;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Spread;
import org.goconform.spec.values.Value;

/** Looks at the digits and the bits of floats, which for a judge may each be one of several. */
final class HostFloats {
  private static final String ROUNDING = "how a float was rounded";

  /** How many neighbouring floats a judge tries. */
  private static final int MOST_TRIED = 16;

  /** How many more bits the fraction of a float64 has than that of a float32. */
  private static final int WIDENING = 29;

  private static final long SINGLE_FRACTION = (1 << 23) - 1;
  private static final long SINGLE_INFINITY = 0x7f800000;
  private static final long INFINITY = 0x7ffL << 52;

  private HostFloats() {}

  /** The bits of the float in an interface. */
  static long bits(Run run, Value boxed) {
    boolean single = run.memory.dynamicType(boxed) == Basic.FLOAT32;
    Value.Real x = (Value.Real) run.memory.unbox(single ? Basic.FLOAT32 : Basic.FLOAT64, boxed);
    if (Double.isNaN(x.value())) {
      run.leaveOpen("the bits of a NaN");
    }
    return decide(run, x, single, single ? HostFloats::singleBits : Double::doubleToRawLongBits);
  }

  /** A conversion by the processor would make a signalling NaN quiet. */
  private static long singleBits(double value) {
    long wide = Double.doubleToRawLongBits(value);
    return Double.isNaN(value)
        ? (wide >>> 63 << 31) | SINGLE_INFINITY | ((wide >>> WIDENING) & SINGLE_FRACTION)
        : Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
  }

  static Value ofBits(Run run, long bits, boolean single) {
    if (!single) {
      return run.memory.box(Basic.FLOAT64, new Value.Real(Double.longBitsToDouble(bits)));
    }
    double value = Float.intBitsToFloat((int) bits);
    long nan = (bits >>> 31 << 63) | INFINITY | ((bits & SINGLE_FRACTION) << WIDENING);
    return run.memory.box(
        Basic.FLOAT32, new Value.Real(Double.isNaN(value) ? Double.longBitsToDouble(nan) : value));
  }

  /**
   * What a function gives for one of the values that a float may have. The function must not come
   * back to a result that it has left.
   */
  static <T> T decide(Run run, Value.Real x, boolean single, DoubleFunction<T> function) {
    T usual = function.apply(x.value());
    Spread spread = x.spread();
    if (spread == null || (spread.settles() && spread.isBounded())) {
      return usual;
    }
    if (!spread.isBounded()) {
      if (!spread.settles() || single) {
        run.leaveOpen(ROUNDING);
      }
      return usual;
    }
    double least = round(x.value() + spread.below(), single);
    double most = round(x.value() + spread.above(), single);
    if (usual.equals(function.apply(least)) && usual.equals(function.apply(most))) {
      return usual;
    }
    List<T> results = new ArrayList<>(List.of(usual));
    double next = least;
    for (int tried = 0; next <= most; tried++) {
      if (tried == MOST_TRIED) {
        run.leaveOpen(ROUNDING);
        return usual;
      }
      T result = function.apply(next);
      if (!results.contains(result)) {
        results.add(result);
      }
      next = single ? Math.nextUp((float) next) : Math.nextUp(next);
    }
    return results.get(run.choose(results.size()));
  }

  private static double round(double value, boolean single) {
    return single ? (double) (float) value : value;
  }
}
