package org.goconform.reference.eval;

import java.util.Objects;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Compiles calls, comma-ok lookups and type assertions. */
final class Tuples {
  private Tuples() {}

  static Eval pick(Compiler c, Expr.Pick e) {
    Tuple tuple = e.tuple();
    if (e.index() == 0) {
      int count = tuple instanceof Tuple.Call call ? signature(call).results().size() : 2;
      int first = c.temporaries(count);
      c.tuples.put(tuple, first);
      c.sequence.step(() -> evaluate(c, tuple, first));
    }
    int slot = Objects.requireNonNull(c.tuples.get(tuple)) + e.index();
    return f -> f.temporaries[slot];
  }

  static FuncType signature(Tuple.Call call) {
    return (FuncType) call.function().type().underlying();
  }

  static Eval assertion(Compiler c, Expr.Assert e) {
    Eval operand = c.value(e.operand());
    Type asserted = e.type();
    return f -> {
      Value iface = operand.eval(f);
      Type dynamic = f.run.memory.dynamicType(iface);
      if (!matches(dynamic, asserted)) {
        throw new RuntimePanic(
            "interface conversion: interface is "
                + (dynamic == null ? "nil" : dynamic)
                + ", not "
                + asserted);
      }
      return content(f.run, iface, asserted);
    };
  }

  private static Action evaluate(Compiler c, Tuple tuple, int first) {
    if (tuple instanceof Tuple.Call call) {
      Eval function = c.value(call.function());
      Eval[] arguments = c.valuesOrDoubts(call.arguments());
      return f -> {
        Value[] results = Routine.call(f.run, function.eval(f), Eval.all(arguments, f), null);
        System.arraycopy(results, 0, f.temporaries, first, results.length);
      };
    }
    if (tuple instanceof Tuple.Lookup lookup) {
      MapType type = Exprs.mapType(lookup.map());
      Eval map = c.value(lookup.map());
      Eval key = c.value(lookup.key());
      Action check = c.doubting == null ? f -> {} : c.doubting.readingThrough(lookup.map());
      return f -> {
        check.run(f);
        Maps.Found found = f.run.maps.lookup(type, map.eval(f), key.eval(f));
        f.temporaries[first] = found.value();
        f.temporaries[first + 1] = Value.Bool.of(found.present());
      };
    }
    Tuple.TypeTest test = (Tuple.TypeTest) tuple;
    Eval operand = c.value(test.operand());
    Eval zero = Expressions.zero(test.asserted());
    return f -> {
      Value iface = operand.eval(f);
      boolean ok = matches(f.run.memory.dynamicType(iface), test.asserted());
      f.temporaries[first] = ok ? content(f.run, iface, test.asserted()) : zero.eval(f);
      f.temporaries[first + 1] = Value.Bool.of(ok);
    };
  }

  private static boolean matches(@Nullable Type dynamic, Type asserted) {
    if (asserted.underlying() instanceof InterfaceType iface) {
      return iface == InterfaceType.ANY ? dynamic != null : Named.RUNTIME_ERROR.equals(dynamic);
    }
    return asserted.equals(dynamic);
  }

  private static Value content(Run run, Value iface, Type asserted) {
    return asserted.underlying() instanceof InterfaceType
        ? iface
        : run.memory.unbox(asserted, iface);
  }
}
