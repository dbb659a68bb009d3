package org.goconform.spec.lower;

import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Directive.Buckets;
import org.goconform.spec.syntax.Directive.Collect;
import org.goconform.spec.syntax.Directive.Measure;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;

/** Lowers the {@code //goconform:} comments, and notes what they ask of a target. */
final class DirectiveLowering implements Directive.DirectiveVisitor<Stmt> {
  private final Lowering lowering;

  DirectiveLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  @Override
  public Stmt collect(Collect node) {
    lowering.demands.collects = true;
    return new Stmt.Collect(lowering.line(node));
  }

  @Override
  public Stmt buckets(Buckets node) {
    lowering.demands.readsBuckets = true;
    return new Stmt.Buckets(lowering.line(node), lowering.expressions.value(node.map()));
  }

  @Override
  public Stmt measure(Measure node) {
    lowering.demands.measured.add(node.what());
    List<Expr> arguments = lowering.expressions.values(node.arguments());
    if (node.what() == Measurement.HASH) {
      Type key = ((MapType) arguments.get(0).type().underlying()).key();
      arguments.set(1, Operations.assigned(arguments.get(1), key));
    }
    Expr.Name target = (Expr.Name) lowering.expressions.value(node.target());
    return new Stmt.Measure(lowering.line(node), target.variable(), node.what(), arguments);
  }
}
