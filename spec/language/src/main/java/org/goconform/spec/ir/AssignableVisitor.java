package org.goconform.spec.ir;

/** Something that is done for each kind of expression that can be assigned to. */
public interface AssignableVisitor<R> {
  R visit(Expr.Name e);

  R visit(Expr.Blank e);

  R visit(Expr.Index e);

  R visit(Expr.MapIndex e);

  R visit(Expr.Select e);

  R visit(Expr.Deref e);
}
