package org.goconform.reference.eval;

import org.goconform.spec.ir.Expr;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles the expressions that stand for variables and parts of variables. */
final class Places {
  private Places() {}

  /** Compiles the index and pointer operands on the way to a place. */
  interface Operands {
    Eval compile(Expr operand);
  }

  static Locate compile(Compiler c, Expr e) {
    return compile(c, e, c::value);
  }

  static Locate compile(Compiler c, Expr e, Operands operands) {
    Type type = e.type();
    if (e instanceof Expr.Name x) {
      return c.cell(x.variable());
    }
    if (e instanceof Expr.Index x && Exprs.isSlice(x.operand())) {
      Eval slice = operands.compile(x.operand());
      Eval index = operands.compile(x.index());
      return f -> f.run.slices.element(type, slice.eval(f), index.integer(f));
    }
    if (e instanceof Expr.Index x) {
      Locate array = compile(c, x.operand(), operands);
      Eval index = operands.compile(x.index());
      return f -> {
        long at = index.integer(f);
        return array.locate(f).element(at);
      };
    }
    if (e instanceof Expr.Select x) {
      Locate struct = compile(c, x.struct(), operands);
      int field = x.field();
      return f -> struct.locate(f).field(field);
    }
    if (e instanceof Expr.Deref x) {
      Eval pointer = operands.compile(x.pointer());
      return f -> f.run.memory.deref(type, pointer.eval(f));
    }
    Eval value = operands.compile(e);
    return f -> holding(f.run, type, value.eval(f));
  }

  /** A temporary with the given array or struct in it, so that its parts can be read. */
  static Place holding(Run run, Type type, Value value) {
    Place place = run.memory.temporary(type);
    place.store(value);
    return place;
  }
}
