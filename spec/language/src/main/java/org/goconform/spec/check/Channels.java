package org.goconform.spec.check;

import java.util.List;
import org.goconform.spec.syntax.Communication;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.Type;

/** Sends, receives and {@code select}. */
final class Channels {
  private final Checker checker;
  private final Context context;

  Channels(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  static boolean isReceive(Expression node) {
    return node.bare() instanceof Unary unary && unary.operator() == UnaryOp.RECEIVE;
  }

  /** Whether the type is a channel type that can be used in this direction. */
  static boolean goes(Type type, ChanType.Direction direction) {
    return type.core() instanceof ChanType channel
        && (channel.direction() == direction || channel.direction() == ChanType.Direction.BOTH);
  }

  Operand receive(Unary node) {
    Operand x = checker.expressions.value(node.operand());
    if (!goes(x.type(), ChanType.Direction.RECEIVE)) {
      throw context.error(node, "invalid operation: cannot receive from %s", x);
    }
    context.calls++;
    return Operand.of(node, x.type().core().element(), Operand.Mode.COMMA_OK);
  }

  void send(Statement.Send node) {
    Operand x = checker.expressions.value(node.channel());
    if (!goes(x.type(), ChanType.Direction.SEND)) {
      throw context.error(node, "invalid operation: cannot send to %s", x);
    }
    checker.expressions.assigned(node.value(), x.type().core().element());
  }

  Flow select(Statement.Select node) {
    context.uses(Feature.CHANNELS);
    List<Communication> defaults =
        node.cases().stream().filter(it -> it.operation() == null).toList();
    if (defaults.size() > 1) {
      throw context.error(defaults.get(1), "multiple defaults in select");
    }
    return checker.statements.breakable(
        node,
        false,
        () -> {
          Flow flow = Flow.TERMINATES;
          for (Communication clause : node.cases()) {
            flow = flow.and(clause(clause));
          }
          return flow;
        });
  }

  private Flow clause(Communication clause) {
    Statement operation = clause.operation();
    if (operation != null && !communicates(operation)) {
      throw context.error(operation, "select case must be receive, send or assign recv");
    }
    context.scope.open();
    checker.statements.check(operation);
    Flow flow = checker.statements.list(clause.body().statements());
    context.scope.close();
    return flow;
  }

  private static boolean communicates(Statement node) {
    return node instanceof Statement.Send
        || (node instanceof Statement.Evaluation evaluation && isReceive(evaluation.expression()))
        || (node instanceof Statement.Assignment it
            && it.values().size() == 1
            && isReceive(it.values().get(0)));
  }
}
