package org.goconform.reference.eval;

import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Floats;
import org.goconform.reference.values.Width;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles conversions. */
final class Conversions {
  private static final double TWO_TO_63 = 0x1p63;

  private Conversions() {}

  static Eval compile(Compiler c, Expr.Convert e) {
    if (Addresses.isUnsafe(e)) {
      return Addresses.convert(c, e);
    }
    Eval x = c.value(e.operand());
    Type source = e.operand().type();
    Type from = source.underlying();
    Type to = e.type().underlying();
    if (to instanceof InterfaceType iface) {
      return from.equals(to) ? x : f -> f.run.interfaces.convert(source, iface, Eval.value(x, f));
    }
    if (from instanceof Basic a && to instanceof Basic b) {
      return a == b && !a.isFloat() && !a.isComplex() ? x : basic(c, a, b, x);
    }
    if (from == Basic.STRING) {
      return isBytes(to)
          ? f -> f.run.strings.toBytes(Eval.value(x, f))
          : f -> f.run.strings.toRunes(Eval.value(x, f));
    }
    if (!(from instanceof SliceType) || to instanceof SliceType) {
      return x;
    }
    if (to == Basic.STRING) {
      return isBytes(from)
          ? f -> f.run.strings.fromBytes(Eval.value(x, f))
          : f -> f.run.strings.fromRunes(Eval.value(x, f));
    }
    ArrayType array = Exprs.array(to);
    if (to instanceof PointerType) {
      return f -> f.run.slices.toArrayPointer(array, Eval.value(x, f));
    }
    return f -> {
      Value pointer = f.run.slices.toArrayPointer(array, Eval.value(x, f));
      return array.length() == 0
          ? f.run.memory.zero(array)
          : f.run.memory.deref(array, pointer).load();
    };
  }

  private static boolean isBytes(Type slice) {
    return ((SliceType) slice).element().underlying() == Basic.UINT8;
  }

  private static Eval basic(Compiler c, Basic from, Basic to, Eval x) {
    if (to == Basic.STRING) {
      return f -> f.run.strings.fromInteger(Eval.integer(x, f));
    }
    if (to.isComplex()) {
      return f -> {
        Value.Complex z = (Value.Complex) Eval.value(x, f);
        return new Value.Complex(
            Floats.convert(from, to, z.realPart()), Floats.convert(from, to, z.imaginaryPart()));
      };
    }
    if (to.isFloat()) {
      return from.isFloat()
          ? f -> Floats.convert(from, to, (Value.Real) Eval.value(x, f))
          : f -> new Value.Real(toFloat(from, to, Eval.integer(x, f)));
    }
    Width width = new Width(to, c.executable.word);
    if (from.isInteger()) {
      return f -> width.wrap(Eval.integer(x, f));
    }
    return f -> {
      double value = Floats.toTruncate(f.run, (Value.Real) Eval.value(x, f));
      if (!width.holds(value)) {
        f.run.leaveOpen("the integer made from a float that is out of its range");
      }
      return width.wrap(
          value < TWO_TO_63 ? (long) value : (long) (value - TWO_TO_63) + Long.MIN_VALUE);
    };
  }

  private static double toFloat(Basic from, Basic to, long n) {
    if (n < 0 && !from.isSigned()) {
      // Halve it, keeping the lost bit so that it still rounds the same way.
      return 2 * toFloat(from, to, n >>> 1 | (n & 1));
    }
    return to == Basic.FLOAT32 ? (double) (float) n : (double) n;
  }
}
