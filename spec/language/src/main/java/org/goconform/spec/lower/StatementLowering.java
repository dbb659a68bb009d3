package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.Statement.Update;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Lowers statements. */
final class StatementLowering implements Statement.Visitor<Stmt> {
  private final Lowering lowering;
  private final ExpressionLowering expressions;
  private final Map<Symbol, Stmt.Label> labels = new HashMap<>();

  StatementLowering(Lowering lowering) {
    this.lowering = lowering;
    expressions = lowering.expressions;
  }

  Stmt lower(Statement node) {
    return node.accept(this);
  }

  List<Stmt> list(List<? extends Statement> nodes) {
    List<Stmt> body = new ArrayList<>(nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      Statement node = nodes.get(i);
      while (node instanceof Labeled labeled && labeled.statement() != null) {
        node = labeled.statement();
      }
      // A group is no scope, so its lines join those around it.
      if (node instanceof Group group) {
        body.addAll(list(group.members()));
      } else {
        body.add(lower(node));
      }
    }
    return body;
  }

  @Override
  public Stmt block(Block node) {
    return new Stmt.Block(node.line(), list(node.statements()));
  }

  @Override
  public Stmt evaluation(Evaluation node) {
    return lowering.calls.statement(node.line(), (Call) node.expression().bare());
  }

  @Override
  public Stmt defer(Defer node) {
    return lowering.calls.defer(node.line(), (Call) node.call());
  }

  @Override
  public Stmt assignment(Assignment node) {
    return lowering.assignments.assign(node.line(), node.targets(), node.values());
  }

  @Override
  public Stmt update(Update node) {
    return new Stmt.Update(
        node.line(),
        expressions.value(node.target()),
        Operations.arithmetic(node.operator()),
        expressions.value(node.value()));
  }

  @Override
  public Stmt incDec(IncDec node) {
    Expr target = expressions.value(node.target());
    Expr one = Operations.constant(Constant.Numeric.of(1), target.type());
    return new Stmt.Update(
        node.line(), target, node.increments() ? Operator.ADD : Operator.SUB, one);
  }

  @Override
  public Stmt ifStatement(If node) {
    Stmt init = optional(node.init());
    Statement other = node.otherwise();
    List<Statement> otherwise =
        other instanceof Block block
            ? block.statements()
            : other == null ? List.of() : List.of(other);
    Stmt statement =
        new Stmt.If(
            node.line(),
            expressions.value(node.condition()),
            list(node.then().statements()),
            list(otherwise));
    return init == null ? statement : new Stmt.Block(node.line(), List.of(init, statement));
  }

  @Override
  public Stmt forStatement(For node) {
    return new Stmt.For(
        node.line(),
        label(node),
        optional(node.init()),
        expressions.optional(node.condition()),
        optional(node.post()),
        list(node.body().statements()));
  }

  @Override
  public Stmt range(Range node) {
    Expr operand = expressions.value(node.operand());
    List<Type> types = operand.type().iterationTypes();
    Variable[] variables = new Variable[2];
    List<Expression> targets = new ArrayList<>(0);
    List<Expr> sources = new ArrayList<>(0);
    for (int i = 0; i < node.targets().size(); i++) {
      Expression target = node.targets().get(i);
      if (node.declares()) {
        variables[i] = lowering.variables.declaredBy(target);
      } else if (!target.bare().isBlank()) {
        variables[i] = Variables.temporary(types.get(i));
        targets.add(target);
        sources.add(new Expr.Name(variables[i]));
      }
    }
    List<Stmt> body = list(node.body().statements());
    if (!targets.isEmpty()) {
      body.add(0, lowering.assignments.store(node.line(), targets, sources));
    }
    boolean evaluated = lowering.info.constantLength(node) == null || variables[1] != null;
    return new Stmt.Range(
        node.line(), label(node), variables[0], variables[1], operand, evaluated, body);
  }

  @Override
  public Stmt switchStatement(Switch node) {
    return SwitchLowering.lower(lowering, node, label(node));
  }

  @Override
  public Stmt typeSwitch(TypeSwitch node) {
    return SwitchLowering.lower(lowering, node, label(node));
  }

  @Override
  public Stmt returnStatement(Return node) {
    List<Expr> values = expressions.values(node.values());
    List<Variable> results = lowering.variables.results();
    for (int i = 0; i < values.size(); i++) {
      values.set(i, Operations.assigned(values.get(i), results.get(i).type()));
    }
    return new Stmt.Return(node.line(), values);
  }

  @Override
  public Stmt branch(Branch node) {
    return new Stmt.Branch(node.line(), label(node), node.continues());
  }

  @Override
  public Stmt fallthrough(Fallthrough node) {
    throw new IllegalStateException("the checker took a fallthrough outside the end of a clause");
  }

  @Override
  public Stmt labeled(Labeled node) {
    return node.statement() == null ? nothing(node) : lower(node.statement());
  }

  @Override
  public Stmt declaration(Declaration node) {
    return node instanceof Var line ? lowering.assignments.variables(line) : nothing(node);
  }

  @Override
  public Stmt directive(Directive node) {
    return node.accept(lowering.directives);
  }

  private @Nullable Stmt optional(@Nullable Statement node) {
    return node == null ? null : lower(node);
  }

  private Stmt.Label label(Statement node) {
    return labels.computeIfAbsent(
        Objects.requireNonNull(lowering.info.label(node)), symbol -> new Stmt.Label());
  }

  private static Stmt nothing(Statement node) {
    return new Stmt.Block(node.line(), List.of());
  }

  @Override
  public Stmt select(Statement.Select node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Stmt send(Statement.Send node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Stmt gotoStatement(Statement.Goto node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Stmt go(Statement.Go node) {
    throw new UnsupportedOperationException("PENDING");
  }
}
