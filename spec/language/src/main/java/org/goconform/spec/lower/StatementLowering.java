package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Communication;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.Go;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Select;
import org.goconform.spec.syntax.Statement.Send;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.Statement.Update;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Lowers statements. */
final class StatementLowering implements Statement.Visitor<Stmt> {
  private final Lowering lowering;
  private final ExpressionLowering expressions;
  private final Map<Symbol, Stmt.Label> labels = new HashMap<>();
  private final Jumps jumps;

  StatementLowering(Lowering lowering) {
    this.lowering = lowering;
    expressions = lowering.expressions;
    jumps = new Jumps(lowering);
  }

  Stmt lower(Statement node) {
    return node.accept(this);
  }

  List<Stmt> list(List<? extends Statement> nodes) {
    List<Stmt> body = new ArrayList<>(nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Labeled) {
        return jumps.list(nodes);
      }
    }
    for (int i = 0; i < nodes.size(); i++) {
      addTo(body, nodes.get(i));
    }
    return body;
  }

  void addTo(List<Stmt> body, Statement node) {
    if (node instanceof Labeled labeled && labeled.statement() != null) {
      addTo(body, labeled.statement());
    } else if (node instanceof Group group) {
      // A group is no scope, so its lines join those around it.
      group.members().forEach(member -> addTo(body, member));
    } else {
      body.add(lower(node));
    }
  }

  @Override
  public Stmt block(Block node) {
    return new Stmt.Block(lowering.line(node), list(node.statements()));
  }

  @Override
  public Stmt evaluation(Evaluation node) {
    return lowering.calls.statement(lowering.line(node), node.expression().bare());
  }

  @Override
  public Stmt defer(Defer node) {
    int line = lowering.line(node);
    return new Stmt.Defer(line, lowering.calls.later(line, (Call) node.call()));
  }

  @Override
  public Stmt assignment(Assignment node) {
    return lowering.assignments.assign(lowering.line(node), node.targets(), node.values());
  }

  @Override
  public Stmt update(Update node) {
    return new Stmt.Update(
        lowering.line(node),
        expressions.value(node.target()),
        Operations.arithmetic(node.operator()),
        expressions.value(node.value()));
  }

  @Override
  public Stmt incDec(IncDec node) {
    Expr target = expressions.value(node.target());
    Expr one = Operations.constant(Constant.Numeric.of(1), target.type());
    return new Stmt.Update(
        lowering.line(node), target, node.increments() ? Operator.ADD : Operator.SUB, one);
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
            lowering.line(node),
            expressions.value(node.condition()),
            list(node.then().statements()),
            list(otherwise));
    return init == null ? statement : new Stmt.Block(lowering.line(node), List.of(init, statement));
  }

  @Override
  public Stmt forStatement(For node) {
    return new Stmt.For(
        lowering.line(node),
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
      body.add(0, lowering.assignments.store(lowering.line(node), targets, sources));
    }
    boolean evaluated = lowering.info.constantLength(node) == null || variables[1] != null;
    return new Stmt.Range(
        lowering.line(node), label(node), variables[0], variables[1], operand, evaluated, body);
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
    return new Stmt.Return(lowering.line(node), values);
  }

  @Override
  public Stmt branch(Branch node) {
    return new Stmt.Branch(lowering.line(node), label(node), node.continues());
  }

  @Override
  public Stmt fallthrough(Fallthrough node) {
    // It stands last, under a label, and the clause knows of it.
    return nothing(node);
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
    return node.accept(new DirectiveLowering(lowering));
  }

  private @Nullable Stmt optional(@Nullable Statement node) {
    return node == null ? null : lower(node);
  }

  private Stmt.Label label(Statement node) {
    return labels.computeIfAbsent(
        Objects.requireNonNull(lowering.info.label(node)), symbol -> new Stmt.Label());
  }

  private Stmt nothing(Statement node) {
    return new Stmt.Block(lowering.line(node), List.of());
  }

  @Override
  public Stmt select(Select node) {
    List<Stmt.Select.Case> arms = new ArrayList<>();
    List<Stmt> otherwise = null;
    for (Communication clause : node.cases()) {
      Statement operation = clause.operation();
      if (operation == null) {
        otherwise = list(clause.body().statements());
      } else if (operation instanceof Send written) {
        Stmt.Send send = send(written);
        arms.add(
            new Stmt.Select.Case(
                send.channel(), send.value(), List.of(), list(clause.body().statements())));
      } else if (operation instanceof Assignment it) {
        arms.add(receiving(it.targets(), it.values().get(0), clause));
      } else {
        arms.add(receiving(List.of(), ((Evaluation) operation).expression(), clause));
      }
    }
    return new Stmt.Select(lowering.line(node), label(node), arms, otherwise);
  }

  private Stmt.Select.Case receiving(
      List<Expression> targets, Expression receive, Communication clause) {
    Expr channel = expressions.value(((Unary) receive.bare()).operand());
    List<Variable> received =
        Stream.of(channel.type().element(), Basic.BOOL)
            .limit(targets.size())
            .map(Variables::temporary)
            .toList();
    List<Stmt> body = new ArrayList<>();
    if (!targets.isEmpty()) {
      body.add(
          lowering.assignments.store(
              lowering.line(clause),
              targets,
              received.stream().<Expr>map(Expr.Name::new).toList()));
    }
    body.addAll(list(clause.body().statements()));
    return new Stmt.Select.Case(channel, null, received, body);
  }

  @Override
  public Stmt.Send send(Send node) {
    Expr channel = expressions.value(node.channel());
    return new Stmt.Send(
        lowering.line(node), channel, expressions.assigned(node.value(), channel.type().element()));
  }

  @Override
  public Stmt gotoStatement(Goto node) {
    return jumps.jump(node);
  }

  @Override
  public Stmt go(Go node) {
    int line = lowering.line(node);
    return new Stmt.Go(line, lowering.calls.later(line, (Call) node.call()));
  }
}
