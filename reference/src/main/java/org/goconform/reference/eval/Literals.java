package org.goconform.reference.eval;

import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles composite literals and {@code new}. */
final class Literals {
  private Literals() {}

  static Eval composite(Compiler c, Expr.Composite e) {
    Type type = e.type();
    Eval[] values = c.values(e.operands());
    long[] positions = new long[values.length];
    long end = 0;
    for (int i = 0; i < positions.length; i++) {
      positions[i] = e.elements().get(i).position();
      end = Math.max(end, positions[i] + 1);
    }
    long length = end;
    if (type.underlying() instanceof SliceType slice) {
      Type element = slice.element();
      return f -> {
        Value made = f.run.slices.make(element, length, length);
        for (int i = 0; i < values.length; i++) {
          int mark = f.run.memory.mark();
          Value value = Eval.value(values[i], f);
          f.run.slices.element(element, made, positions[i]).store(value);
          f.run.memory.release(mark);
        }
        return made;
      };
    }
    boolean struct = type.underlying() instanceof StructType;
    return f -> {
      Place place = f.run.memory.temporary(type);
      for (int i = 0; i < values.length; i++) {
        int mark = f.run.memory.mark();
        Value value = Eval.value(values[i], f);
        (struct ? place.field((int) positions[i]) : place.element(positions[i])).store(value);
        f.run.memory.release(mark);
      }
      return place.load();
    };
  }

  static Eval map(Compiler c, Expr.MapLiteral e) {
    MapType type = Exprs.mapType(e);
    Eval[] parts = c.values(e.operands());
    return f -> {
      Run run = f.run;
      Value map = run.maps.make(type, parts.length / 2);
      for (int i = 0; i < parts.length; i += 2) {
        int mark = run.memory.mark();
        Value key = Eval.value(parts[i], f);
        Value value = Eval.value(parts[i + 1], f);
        // Go leaves open which of two equal keys wins.
        if (run.arbiter == null || !isRepeated(run, type, map, key) || run.choose(2) == 0) {
          run.maps.put(type, map, key, value);
        }
        run.memory.release(mark);
      }
      return map;
    };
  }

  /** Whether a key is surely in the map. Where only custom tells, the store says so. */
  private static boolean isRepeated(Run run, MapType type, Value map, Value key) {
    try {
      return run.maps.lookup(type, map, key).present();
    } catch (Doubt doubt) {
      return false;
    }
  }

  static Eval pointer(Compiler c, Expr.New e) {
    Type base = ((PointerType) e.type().underlying()).base();
    if (e.initial() instanceof Expr.Zero) {
      return f -> f.run.memory.allocate(base);
    }
    Eval initial = c.value(e.initial());
    return f -> {
      Value value = Eval.value(initial, f);
      Value pointer = f.run.memory.allocate(base);
      f.run.memory.deref(base, pointer).store(value);
      return pointer;
    };
  }
}
