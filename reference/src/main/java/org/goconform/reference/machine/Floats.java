package org.goconform.reference.machine;

import java.util.Objects;
import java.util.function.BinaryOperator;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Spread;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Floating-point arithmetic. For a judge each result carries the {@link Spread} of the values that
 * fused operations and extra precision could give.
 */
public final class Floats {
  static final String ROUNDING = "how a float was rounded";
  private static final Spread NONE = new Spread(0, 0, true);

  /** Covers the rounding of the bounds themselves. */
  private static final double WIDER = 1 + 0x1p-40;

  /** How many last places the usual ways to divide complex numbers differ by. */
  private static final int QUOTIENT_PLACES = 8;

  private Floats() {}

  static double round(Basic type, double value) {
    return isSingle(type) ? (double) (float) value : value;
  }

  public static boolean isSingle(Type type) {
    return type == Basic.FLOAT32 || type == Basic.COMPLEX64;
  }

  public static Value.Real apply(
      Run run, Basic type, Operator operator, Value.Real x, Value.Real y) {
    double a = x.value();
    double b = y.value();
    double wide =
        switch (operator) {
          case ADD -> a + b;
          case SUB -> a - b;
          case MUL -> a * b;
          case DIV -> a / b;
          case REM, AND, OR, XOR, AND_NOT, SHL, SHR -> throw undefined(operator);
        };
    if (run.arbiter == null) {
      return new Value.Real(round(type, wide));
    }
    if (operator == Operator.DIV && b == 0) {
      mayPanic(run);
    }
    return new Value.Real(round(type, wide), spread(type, operator, x, y, wide));
  }

  private static IllegalArgumentException undefined(Operator operator) {
    return new IllegalArgumentException(operator + " is not defined on floats");
  }

  /** Go leaves it to the implementation whether a division of floats by zero panics. */
  private static void mayPanic(Run run) {
    if (run.choose(2) == 1) {
      throw new RuntimePanic("runtime error: floating point error");
    }
  }

  private static @Nullable Spread spread(
      Basic type, Operator operator, Value.Real x, Value.Real y, double wide) {
    double a = x.value();
    double b = y.value();
    boolean exact = x.spread() == null && y.spread() == null;
    boolean scales = operator == Operator.MUL || operator == Operator.DIV;
    if (!of(x).isBounded() || !of(y).isBounded() || (operator == Operator.DIV && mayBeZero(y))) {
      return Spread.UNBOUNDED;
    }
    if (!Double.isFinite(a) || !Double.isFinite(b) || (operator == Operator.DIV && b == 0)) {
      return scales && (mayBeZero(x) || mayBeZero(y)) ? Spread.UNBOUNDED : null;
    }
    double result = round(type, wide);
    if (Double.isInfinite(result)
        || (scales && a != 0 && b != 0 && Math.abs(wide) < Double.MIN_NORMAL)) {
      return exact ? Spread.OUT_OF_RANGE : Spread.UNBOUNDED;
    }
    double lost = (wide - result) + residue(operator, a, b, wide);
    double below = lost;
    double above = lost;
    for (int corner = 0; !exact && corner < 4; corner++) {
      double da = corner % 2 == 0 ? of(x).below() : of(x).above();
      double db = corner / 2 == 0 ? of(y).below() : of(y).above();
      double moved =
          WIDER
              * switch (operator) {
                case ADD -> da + db;
                case SUB -> da - db;
                case MUL -> a * db + b * da + da * db;
                case DIV -> (da - wide * db) / (b + db);
                case REM, AND, OR, XOR, AND_NOT, SHL, SHR -> throw undefined(operator);
              };
      below = Math.min(below, lost + moved);
      above = Math.max(above, lost + moved);
    }
    return around(type, result, below, above);
  }

  /** What the double {@code wide} lacks of the true result. */
  private static double residue(Operator operator, double a, double b, double wide) {
    if (operator == Operator.MUL || operator == Operator.DIV) {
      return operator == Operator.MUL ? Math.fma(a, b, -wide) : Math.fma(-wide, b, a) / b;
    }
    double addend = operator == Operator.ADD ? b : -b;
    double taken = wide - a;
    return (a - (wide - taken)) + (addend - taken);
  }

  /** The values within these offsets, each of them rounded or not. */
  private static @Nullable Spread around(Basic type, double value, double below, double above) {
    double least = round(type, value + below) - value;
    double most = round(type, value + above) - value;
    Spread spread =
        new Spread(
            Math.min(0, Math.min(below, least)),
            Math.max(0, Math.max(above, most)),
            least == 0 && most == 0);
    return below == 0 && above == 0 ? null : spread.isBounded() ? spread : Spread.UNBOUNDED;
  }

  private static Spread of(Value.Real x) {
    return Objects.requireNonNullElse(x.spread(), NONE);
  }

  private static boolean mayBeZero(Value.Real x) {
    return x.spread() != null && -x.value() >= of(x).below() && -x.value() <= of(x).above();
  }

  public static Value.Real negate(Value.Real x) {
    Spread spread = x.spread();
    return new Value.Real(
        -x.value(),
        spread == null ? null : new Spread(-spread.above(), -spread.below(), spread.settles()));
  }

  /** An explicit conversion, which rounds. */
  public static Value.Real convert(Basic from, Basic to, Value.Real x) {
    double value = round(to, x.value());
    Spread spread = of(x);
    if (x.spread() == null || (spread.settles() && isSingle(from) == isSingle(to))) {
      return new Value.Real(value);
    }
    return new Value.Real(
        value,
        spread.isBounded()
            ? around(
                to,
                value,
                round(to, x.value() + spread.below()) - value,
                round(to, x.value() + spread.above()) - value)
            : Spread.UNBOUNDED);
  }

  public static Value.Real extreme(boolean least, Value.Real x, Value.Real y) {
    double value = least ? Math.min(x.value(), y.value()) : Math.max(x.value(), y.value());
    boolean exact = x.spread() == null && y.spread() == null;
    return new Value.Real(
        value,
        exact
            ? null
            : new Spread(
                Math.min(of(x).below(), of(y).below()),
                Math.max(of(x).above(), of(y).above()),
                of(x).settles() && of(y).settles()));
  }

  /** A copy of a value is the very same object, and compares with it as one number does. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean holds(Run run, Relation relation, Value.Real x, Value.Real y) {
    double a = x.value();
    double b = y.value();
    boolean usual =
        (Double.isNaN(a) || Double.isNaN(b))
            ? relation == Relation.NE
            : relation.holds(a == b ? 0 : Double.compare(a, b));
    if (!of(x).isBounded() || !of(y).isBounded()) {
      run.leaveOpen(ROUNDING);
      return usual;
    }
    if (x == y || (x.spread() == null && y.spread() == null) || !Double.isFinite(a - b)) {
      return usual;
    }
    int lowest = (int) Math.signum((a - b) + of(x).below() - of(y).above());
    int highest = (int) Math.signum((a - b) + of(x).above() - of(y).below());
    for (int sign = lowest; sign <= highest; sign++) {
      if (relation.holds(sign) != usual) {
        return usual ^ (run.choose(2) == 1);
      }
    }
    return usual;
  }

  /** The value whose whole part a conversion to an integer takes. */
  public static double toTruncate(Run run, Value.Real x) {
    double value = x.value();
    if (x.spread() == null) {
      return value;
    }
    double least = of(x).below() < 0 ? Math.nextDown(value + of(x).below()) : value;
    double most = of(x).above() > 0 ? Math.nextUp(value + of(x).above()) : value;
    if (most - least < 1 && (long) least != (long) most) {
      return run.choose(2) == 0 ? value : (long) value == (long) least ? most : least;
    }
    if (most - least >= 1 && !(of(x).isBounded() && of(x).settles())) {
      run.leaveOpen(ROUNDING);
    }
    return value;
  }

  /** Notes that a float is about to be printed. */
  public static void show(Run run, Type type, Value.Real x) {
    if (!of(x).isBounded() && (isSingle(type) || !of(x).settles())) {
      run.leaveOpen(ROUNDING);
    }
  }

  public static Value.Complex apply(
      Run run, Basic type, Operator operator, Value.Complex x, Value.Complex y) {
    if (operator == Operator.DIV) {
      return quotient(run, type, x, y);
    }
    if (operator != Operator.MUL) {
      return new Value.Complex(
          apply(run, type, operator, x.realPart(), y.realPart()),
          apply(run, type, operator, x.imaginaryPart(), y.imaginaryPart()));
    }
    BinaryOperator<Value.Real> times = (a, b) -> apply(run, type, Operator.MUL, a, b);
    Value.Complex product =
        new Value.Complex(
            apply(
                run,
                type,
                Operator.SUB,
                times.apply(x.realPart(), y.realPart()),
                times.apply(x.imaginaryPart(), y.imaginaryPart())),
            apply(
                run,
                type,
                Operator.ADD,
                times.apply(x.realPart(), y.imaginaryPart()),
                times.apply(x.imaginaryPart(), y.realPart())));
    // C's rules, which gccgo follows, mend a product that has a NaN in it.
    return run.arbiter == null || Double.isFinite(product.real() + product.imaginary())
        ? product
        : within(product.real(), product.imaginary(), Spread.UNBOUNDED);
  }

  private static Value.Complex quotient(Run run, Basic type, Value.Complex x, Value.Complex y) {
    double a = x.real();
    double b = x.imaginary();
    double c = y.real();
    double d = y.imaginary();
    double norm = c * c + d * d;
    double real = round(type, (a * c + b * d) / norm);
    double imaginary = round(type, (b * c - a * d) / norm);
    if (run.arbiter == null) {
      return new Value.Complex(real, imaginary);
    }
    if (c == 0 && d == 0) {
      mayPanic(run);
    }
    double size = Math.hypot(real, imaginary);
    double place = isSingle(type) ? Math.ulp((float) size) : Math.ulp(size);
    double inherited = (width(x) + size * width(y)) / Math.max(0, Math.sqrt(norm) - width(y));
    double slack = QUOTIENT_PLACES * place + inherited;
    boolean tame = Double.isFinite(slack) && Double.isFinite(norm) && norm >= Double.MIN_NORMAL;
    return within(real, imaginary, tame ? new Spread(-slack, slack, false) : Spread.UNBOUNDED);
  }

  private static double width(Value.Complex z) {
    Spread real = of(z.realPart());
    Spread imaginary = of(z.imaginaryPart());
    return real.above() - real.below() + imaginary.above() - imaginary.below();
  }

  private static Value.Complex within(double real, double imaginary, Spread spread) {
    return new Value.Complex(new Value.Real(real, spread), new Value.Real(imaginary, spread));
  }
}
