package org.goconform.reference.eval;

import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import org.goconform.reference.machine.Floats;
import org.goconform.reference.machine.Run;
import org.goconform.spec.values.Spread;
import org.goconform.spec.values.Value;

/** The functions of package math that work on the inside of a float. */
final class HostMath {
  /**
   * Package math promises no accuracy, and its results differ between processors. An operand and a
   * result may each be off by this part of themselves, which is 64 to 128 last places.
   */
  private static final double ERROR = 0x1p-46;

  private HostMath() {}

  static Value.Real apply(Run run, String name, Value.Real x, Value.Real y) {
    return switch (name) {
      case "Abs" -> withSign(x, 1);
      case "Copysign" -> withSign(x, sign(run, y));
      case "Floor" -> stepped(run, x, Math::floor);
      case "Ceil" -> stepped(run, x, Math::ceil);
      case "Trunc" -> stepped(run, x, HostMath::truncate);
      case "RoundToEven" -> stepped(run, x, Math::rint);
      case "Round" -> stepped(run, x, HostMath::round);
      case "Logb" -> stepped(run, x, HostMath::logb);
      case "Mod" -> new Value.Real(one(run, x) % one(run, y));
      case "Remainder" -> new Value.Real(Math.IEEEremainder(one(run, x), one(run, y)));
      case "Ldexp" -> new Value.Real(Math.scalb(one(run, x), (int) y.value()));
      case "Nextafter" -> new Value.Real(next(one(run, x), one(run, y)));
      case "Sqrt" -> near(run, x, y, 0, 0, (a, b) -> Math.sqrt(a));
      case "Log2", "Log10", "Acos" -> near(run, x, y, ERROR, 1, transcendental(name));
      default -> near(run, x, y, ERROR, 0, transcendental(name));
    };
  }

  private static DoubleBinaryOperator transcendental(String name) {
    return switch (name) {
      case "Cbrt" -> (a, b) -> StrictMath.cbrt(a);
      case "Exp" -> (a, b) -> StrictMath.exp(a);
      case "Expm1" -> (a, b) -> StrictMath.expm1(a);
      case "Log" -> (a, b) -> StrictMath.log(a);
      case "Log1p" -> (a, b) -> StrictMath.log1p(a);
      case "Log10" -> (a, b) -> StrictMath.log10(a);
      case "Log2" -> (a, b) -> log2(a);
      case "Sin" -> (a, b) -> StrictMath.sin(a);
      case "Cos" -> (a, b) -> StrictMath.cos(a);
      case "Tan" -> (a, b) -> StrictMath.tan(a);
      case "Asin" -> (a, b) -> StrictMath.asin(a);
      case "Acos" -> (a, b) -> StrictMath.acos(a);
      case "Atan" -> (a, b) -> StrictMath.atan(a);
      case "Tanh" -> (a, b) -> StrictMath.tanh(a);
      case "Atan2" -> StrictMath::atan2;
      case "Hypot" -> StrictMath::hypot;
      case "Pow" ->
          (a, b) -> a == 1 || (a == -1 && Double.isInfinite(b)) ? 1 : StrictMath.pow(a, b);
      default -> throw Host.refusal("math." + name);
    };
  }

  private static double truncate(double value) {
    return value < 0 ? Math.ceil(value) : Math.floor(value);
  }

  private static double round(double value) {
    double whole = truncate(value);
    return Math.abs(value - whole) >= 0.5 ? whole + Math.signum(value) : whole;
  }

  private static double next(double from, double to) {
    return from == to ? from : Math.nextAfter(from, to);
  }

  private static double logb(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return value == 0 ? Double.NEGATIVE_INFINITY : Math.abs(value);
    }
    int lift = Math.abs(value) < Double.MIN_NORMAL ? Double.SIZE : 0;
    return Math.getExponent(Math.scalb(value, lift)) - lift;
  }

  private static double log2(double value) {
    double whole = value > 0 && Double.isFinite(value) ? logb(value) : 0;
    return whole + StrictMath.log(Math.scalb(value, (int) -whole)) / StrictMath.log(2);
  }

  private static double one(Run run, Value.Real x) {
    return HostFloats.decide(run, x, false, value -> value);
  }

  private static Value.Real stepped(Run run, Value.Real x, DoubleFunction<Double> function) {
    return new Value.Real(HostFloats.decide(run, x, false, function));
  }

  private static double sign(Run run, Value.Real x) {
    if (Double.isNaN(x.value())) {
      run.leaveOpen("the bits of a NaN");
    }
    return HostFloats.decide(run, x, false, value -> Math.copySign(1, value));
  }

  private static Value.Real withSign(Value.Real x, double sign) {
    double value = Math.copySign(x.value(), sign);
    Spread spread = x.spread();
    if (spread == null || !spread.isBounded()) {
      return new Value.Real(value, spread);
    }
    double reach = Math.max(-spread.below(), spread.above());
    return reach < Math.abs(value)
        ? (value == x.value() ? x : Floats.negate(x))
        : new Value.Real(value, new Spread(-reach, reach, false));
  }

  /**
   * A result with all that the function gives around the operands.
   *
   * @param floor the size below which the error of a result stops shrinking with it
   */
  private static Value.Real near(
      Run run, Value.Real x, Value.Real y, double error, double floor, DoubleBinaryOperator f) {
    double usual = f.applyAsDouble(x.value(), y.value());
    boolean sure = isSure(x) && isSure(y);
    if (run.arbiter == null || (sure && (error == 0 || Double.isNaN(usual)))) {
      return new Value.Real(usual);
    }
    double least = usual;
    double most = usual;
    double[] xs = ends(x, error);
    for (double a : xs) {
      for (double b : ends(y, error)) {
        double result = f.applyAsDouble(a, b);
        if (!sure || !Double.isNaN(result)) {
          least = Math.min(least, result);
          most = Math.max(most, result);
        }
      }
    }
    if (sure && least == most && (usual == 0 || Double.isInfinite(usual))) {
      return new Value.Real(usual);
    }
    double slack = error * Math.max(floor, Math.abs(usual)) + Math.ulp(usual);
    Spread spread = new Spread(least - usual - slack, most - usual + slack, false);
    // Between ends that lie far apart, a periodic function may do anything.
    boolean narrow =
        !Double.isFinite(x.value())
            || xs[2] - xs[0] < 0x1p-24
            || most - least <= 0x1p-24 * Math.abs(usual);
    return new Value.Real(usual, spread.isBounded() && narrow ? spread : Spread.UNBOUNDED);
  }

  private static boolean isSure(Value.Real x) {
    return x.spread() == null || (x.spread().settles() && x.spread().isBounded());
  }

  private static double[] ends(Value.Real x, double error) {
    double value = x.value();
    Spread spread = Objects.requireNonNullElse(x.spread(), new Spread(0, 0, true));
    double off = Double.isFinite(value) ? error * Math.abs(value) : 0;
    return isSure(x) && off == 0
        ? new double[] {value, value, value}
        : new double[] {value + spread.below() - off, value, value + spread.above() + off};
  }
}
