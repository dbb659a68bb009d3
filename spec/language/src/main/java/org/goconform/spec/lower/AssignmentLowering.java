package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** Lowers assignments and the declarations of variables. */
final class AssignmentLowering {
  private final Lowering lowering;

  AssignmentLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  /** An assignment, a short declaration, or a {@code var} with values. */
  Stmt assign(int line, List<? extends Expression> targets, List<Expression> values) {
    List<Expr> sources = lowering.expressions.values(values);
    return store(
        line,
        targets,
        sources.size() < targets.size() ? commaOk(sources.get(0), targets.get(1)) : sources);
  }

  Stmt variables(Var node) {
    return node.values().isEmpty()
        ? store(
            lowering.line(node),
            node.names(),
            Collections.nCopies(
                node.names().size(),
                new Expr.Zero(lowering.type(Objects.requireNonNull(node.type())))))
        : assign(lowering.line(node), node.names(), node.values());
  }

  Stmt store(int line, List<? extends Expression> left, List<Expr> sources) {
    List<Variable> declared = new ArrayList<>(0);
    List<Expr> targets = new ArrayList<>(left.size());
    List<Expr> values = new ArrayList<>(left.size());
    for (int i = 0; i < left.size(); i++) {
      Expression node = left.get(i).bare();
      Variable variable = lowering.variables.declaredBy(node);
      if (variable != null) {
        declared.add(variable);
      }
      Expr target =
          node.isBlank() ? new Expr.Blank(sources.get(i).type()) : lowering.expressions.value(node);
      targets.add(target);
      values.add(Operations.assigned(sources.get(i), target.type()));
    }
    return new Stmt.Assign(line, declared, targets, values);
  }

  /** The second value is an untyped boolean, and so takes the type of its variable. */
  private List<Expr> commaOk(Expr first, Expression ok) {
    Tuple tuple =
        first instanceof Expr.Pick received
            ? received.tuple()
            : first instanceof Expr.MapIndex index
                ? new Tuple.Lookup(index.map(), index.key())
                : new Tuple.TypeTest(((Expr.Assert) first).operand(), first.type(), false);
    Type wanted =
        ok.bare() instanceof Name name && lowering.info.symbol(name) instanceof Symbol.Var variable
            ? variable.type()
            : lowering.info.type(ok);
    Type type =
        wanted != null && lowering.concrete(wanted).isBoolean()
            ? lowering.concrete(wanted)
            : Basic.BOOL;
    return List.of(new Expr.Pick(first.type(), tuple, 0), new Expr.Pick(type, tuple, 1));
  }
}
