package org.goconform.spec.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Expression switches and type switches. */
final class Switches {
  private final Checker checker;
  private final Context context;

  Switches(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Flow values(Switch node) {
    return statement(node, node.init(), node.cases(), () -> valueCases(node));
  }

  Flow types(TypeSwitch node) {
    return statement(node, node.init(), node.cases(), () -> typeCases(node));
  }

  private Flow statement(
      Statement node, @Nullable Statement init, List<Case> clauses, Supplier<Flow> cases) {
    List<Case> defaults = clauses.stream().filter(clause -> clause.values().isEmpty()).toList();
    if (defaults.size() > 1) {
      throw context.error(defaults.get(1), "multiple defaults in switch");
    }
    context.scope.open();
    checker.statements.check(init);
    Flow flow = checker.statements.breakable(node, false, cases);
    context.scope.close();
    return defaults.isEmpty() ? Flow.GOES_ON : flow;
  }

  private Flow valueCases(Switch node) {
    Operand tag = node.tag() == null ? null : tag(node.tag());
    DistinctConstants seen = new DistinctConstants(checker, tag == null ? Basic.BOOL : tag.type());
    Flow flow = Flow.TERMINATES;
    for (int i = 0; i < node.cases().size(); i++) {
      Case clause = node.cases().get(i);
      for (Expression value : clause.values()) {
        Operand x = checker.expressions.operand(value);
        condition(value, tag, x);
        if (x.type().isOrdered() && seen.repeats(x)) {
          throw context.error(value, "duplicate case %s in expression switch", value);
        }
      }
      boolean falls = i < node.cases().size() - 1 && clause.fallsThrough();
      Flow body =
          checker.statements.block(falls ? Build.block(clause.beforeFallthrough()) : clause.body());
      flow = falls ? flow : flow.and(body);
    }
    return flow;
  }

  private Operand tag(Expression node) {
    Type type = checker.expressions.value(node).type();
    if (!type.comparable() && !type.hasNil()) {
      throw context.error(node, "cannot switch on %s", node);
    }
    return Operand.of(node, type);
  }

  private void condition(Expression node, @Nullable Operand tag, Operand x) {
    if (tag == null && !x.type().isInterface()) {
      checker.conversions.assign(x, Basic.BOOL);
    } else {
      checker.comparisons.compare(
          node, BinaryOp.EQ, tag != null ? tag : Operand.of(node, Basic.BOOL), x);
    }
  }

  private Flow typeCases(TypeSwitch node) {
    Name name = node.name();
    Type holder = checker.expressions.interfaceType(node.operand());
    Set<Optional<Type>> seen = new HashSet<>();
    Flow flow = Flow.TERMINATES;
    for (Case clause : node.cases()) {
      Type bound = holder;
      for (Expression listed : clause.values()) {
        boolean nil = checker.names.predeclared(listed) == Predeclared.NIL;
        Type type = nil ? null : checker.expressions.asserted(holder, listed);
        if (!seen.add(Optional.ofNullable(type))) {
          throw context.error(listed, "duplicate case %s in type switch", listed);
        }
        bound = type != null && clause.values().size() == 1 ? type : holder;
      }
      context.scope.open();
      if (name != null) {
        context.scope.add(
            name.text(), context.found.means(clause, new Symbol.Var(name, false, bound)));
      }
      flow = flow.and(checker.statements.list(clause.body().statements()));
      context.scope.close();
    }
    if (name != null && (name.isBlank() || !context.found.isUsed(name))) {
      throw context.error(name, "declared and not used: %s", name);
    }
    return flow;
  }
}
