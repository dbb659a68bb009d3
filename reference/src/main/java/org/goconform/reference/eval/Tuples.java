package org.goconform.reference.eval;

import java.util.Objects;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Routine;
import org.goconform.reference.machine.Run;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.TupleVisitor;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Compiles calls, comma-ok lookups and type assertions. */
final class Tuples implements TupleVisitor<Action> {
  private final Compiler c;

  /** The temporary for the first value; the others follow it. */
  private final int first;

  private Tuples(Compiler c, int first) {
    this.c = c;
    this.first = first;
  }

  static Eval pick(Compiler c, Expr.Pick e) {
    Tuple tuple = e.tuple();
    if (e.index() == 0) {
      int first = c.temporaries(tuple.size());
      c.tuples.put(tuple, first);
      c.sequence.step(() -> tuple.accept(new Tuples(c, first)));
    }
    int slot = Objects.requireNonNull(c.tuples.get(tuple)) + e.index();
    return f -> f.temporaries[slot];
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

  @Override
  public Action visit(Tuple.Call t) {
    Eval function = c.value(t.function());
    Eval[] arguments = c.valuesOrDoubts(t.arguments());
    int slot = first;
    return f -> {
      Value[] results = Routine.call(f.run, function.eval(f), Eval.all(arguments, f), null);
      System.arraycopy(results, 0, f.temporaries, slot, results.length);
    };
  }

  @Override
  public Action visit(Tuple.Lookup t) {
    MapType type = Exprs.mapType(t.map());
    Eval map = c.value(t.map());
    Eval key = c.value(t.key());
    Action check = c.doubting == null ? f -> {} : c.doubting.readingThrough(t.map());
    int slot = first;
    return f -> {
      check.run(f);
      Maps.Found found = f.run.maps.lookup(type, map.eval(f), key.eval(f));
      f.temporaries[slot] = found.value();
      f.temporaries[slot + 1] = Value.Bool.of(found.present());
    };
  }

  @Override
  public Action visit(Tuple.TypeTest t) {
    Eval operand = c.value(t.operand());
    Eval zero = Expressions.zero(t.asserted());
    int slot = first;
    return f -> {
      Value iface = operand.eval(f);
      boolean ok = matches(f.run.memory.dynamicType(iface), t.asserted());
      f.temporaries[slot] = ok ? content(f.run, iface, t.asserted()) : zero.eval(f);
      f.temporaries[slot + 1] = Value.Bool.of(ok);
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

  @Override
  public Action visit(Tuple.Receive node) {
    throw new UnsupportedOperationException("PENDING");
  }
}
