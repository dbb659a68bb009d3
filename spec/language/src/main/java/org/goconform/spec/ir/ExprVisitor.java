package org.goconform.spec.ir;

/** Something that is done for each kind of expression. */
public interface ExprVisitor<R> extends AssignableVisitor<R> {
  R visit(Expr.Constant e);

  R visit(Expr.Text e);

  R visit(Expr.Zero e);

  R visit(Expr.Func e);

  R visit(Expr.Unary e);

  R visit(Expr.Binary e);

  R visit(Expr.MakeComplex e);

  R visit(Expr.Concat e);

  R visit(Expr.Compare e);

  R visit(Expr.IsNil e);

  R visit(Expr.Logical e);

  R visit(Expr.AddressOf e);

  R visit(Expr.New e);

  R visit(Expr.Slice e);

  R visit(Expr.Composite e);

  R visit(Expr.MapLiteral e);

  R visit(Expr.Convert e);

  R visit(Expr.Assert e);

  R visit(Expr.Pick e);

  R visit(Expr.Builtin e);

  R visit(Expr.Method e);

  R visit(Expr.Bound e);

  R visit(Expr.Host e);
}
