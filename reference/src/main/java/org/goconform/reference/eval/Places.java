package org.goconform.reference.eval;

import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Locate;
import org.goconform.reference.machine.Run;
import org.goconform.spec.ir.AssignableVisitor;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles the expressions that stand for variables and parts of variables. */
final class Places implements AssignableVisitor<Locate> {
  private final Compiler c;
  private final Operands operands;

  private Places(Compiler c, Operands operands) {
    this.c = c;
    this.operands = operands;
  }

  /** Compiles the index and pointer operands on the way to a place. */
  interface Operands {
    Eval compile(Expr operand);
  }

  static Locate compile(Compiler c, Expr e) {
    return compile(c, e, c::value);
  }

  static Locate compile(Compiler c, Expr e, Operands operands) {
    return new Places(c, operands).locate(e);
  }

  private Locate locate(Expr e) {
    return e instanceof Expr.Assignable place ? place.accept(this) : copy(e);
  }

  @Override
  public Locate visit(Expr.Name e) {
    return c.cell(e.variable());
  }

  @Override
  public Locate visit(Expr.Blank e) {
    throw new IllegalStateException("a blank has no place");
  }

  @Override
  public Locate visit(Expr.Index e) {
    if (Exprs.isSlice(e.operand())) {
      Type type = e.type();
      Eval slice = operands.compile(e.operand());
      Eval index = operands.compile(e.index());
      return f -> f.run.slices.element(type, Eval.value(slice, f), Eval.integer(index, f));
    }
    Locate array = locate(e.operand());
    Eval index = operands.compile(e.index());
    return f -> {
      long at = Eval.integer(index, f);
      return array.locate(f).element(at);
    };
  }

  @Override
  public Locate visit(Expr.MapIndex e) {
    return copy(e);
  }

  @Override
  public Locate visit(Expr.Select e) {
    Locate struct = locate(e.struct());
    int field = e.field();
    return f -> struct.locate(f).field(field);
  }

  @Override
  public Locate visit(Expr.Deref e) {
    Type type = e.type();
    Eval pointer = operands.compile(e.pointer());
    return f -> f.run.memory.deref(type, Eval.value(pointer, f));
  }

  /** The place of a copy of a value that is not addressable. */
  private Locate copy(Expr e) {
    Type type = e.type();
    Eval value = operands.compile(e);
    return f -> holding(f.run, type, Eval.value(value, f));
  }

  /** A temporary with the given array or struct in it, so that its parts can be read. */
  static Place holding(Run run, Type type, Value value) {
    Place place = run.memory.temporary(type);
    place.store(value);
    return place;
  }
}
