package org.goconform.spec.lower;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.ir.Demands;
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
  private final Set<Measurement> measured = EnumSet.noneOf(Measurement.class);
  private boolean collects;
  private boolean readsBuckets;

  DirectiveLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  Demands demands(boolean recovers) {
    return new Demands(recovers, collects, readsBuckets, measured);
  }

  @Override
  public Stmt collect(Collect node) {
    collects = true;
    return new Stmt.Collect(node.line());
  }

  @Override
  public Stmt buckets(Buckets node) {
    readsBuckets = true;
    return new Stmt.Buckets(node.line(), lowering.expressions.value(node.map()));
  }

  @Override
  public Stmt measure(Measure node) {
    measured.add(node.what());
    List<Expr> arguments = lowering.expressions.values(node.arguments());
    if (node.what() == Measurement.HASH) {
      Type key = ((MapType) arguments.get(0).type().underlying()).key();
      arguments.set(1, Operations.assigned(arguments.get(1), key));
    }
    Expr.Name target = (Expr.Name) lowering.expressions.value(node.target());
    return new Stmt.Measure(node.line(), target.variable(), node.what(), arguments);
  }
}
