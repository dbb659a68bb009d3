package org.goconform.reference.eval;

import java.util.Objects;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Communications;
import org.goconform.reference.machine.Eval;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.TupleVisitor;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles calls, receives, comma-ok lookups and type assertions. */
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
    Type from = e.operand().type();
    Type asserted = e.type();
    return f -> f.run.interfaces.assertion(from, asserted, operand.eval(f));
  }

  @Override
  public Action visit(Tuple.Call t) {
    Calls.Invocation call = Calls.call(c, t);
    int slot = first;
    return f -> {
      Value[] results = call.invoke(f);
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
    InterfaceType from = (InterfaceType) t.operand().type().underlying();
    int slot = first;
    return f -> {
      Value iface = operand.eval(f);
      Maps.Found found =
          t.inSwitch()
              ? f.run.interfaces.match(from, t.asserted(), iface)
              : f.run.interfaces.test(from, t.asserted(), iface);
      f.temporaries[slot] = found.value();
      f.temporaries[slot + 1] = Value.Bool.of(found.present());
    };
  }

  @Override
  public Action visit(Tuple.Receive t) {
    Type element = t.channel().type().element();
    Eval channel = Channeling.channel(c, t.channel());
    int slot = first;
    return f -> {
      Communications.Outcome got = Channeling.receive(f.run, element, channel.eval(f));
      f.temporaries[slot] = got.value();
      f.temporaries[slot + 1] = Value.Bool.of(got.wasSent());
    };
  }
}
