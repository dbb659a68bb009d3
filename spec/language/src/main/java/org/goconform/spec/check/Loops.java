package org.goconform.spec.check;

import java.util.List;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** {@code for} statements. */
final class Loops {
  private final Checker checker;
  private final Context context;

  Loops(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Flow forStatement(For node) {
    context.scope.open();
    checker.statements.check(node.init());
    if (node.condition() != null) {
      checker.expressions.condition(node.condition());
    }
    checker.statements.check(node.post());
    Flow flow = body(node, node.body(), node.condition() == null);
    context.scope.close();
    return flow;
  }

  Flow range(Range node) {
    List<Expression> targets = node.targets();
    int calls = context.calls;
    Type type = operand(node).type();
    ArrayType array = type.array();
    if (array != null && calls == context.calls) {
      context.found.hasValue(node, Constant.Numeric.of(array.length()));
    }
    List<Type> types = iterationTypes(node.operand(), type);
    if (targets.size() > types.size()) {
      throw context.error(
          node, "range over %s permits too many iteration variables", node.operand());
    }
    context.scope.open();
    if (node.declares()) {
      declare(node, types);
    } else {
      for (int i = 0; i < targets.size(); i++) {
        checker.assignments.assign(targets.get(i), Operand.of(targets.get(i), types.get(i)));
      }
    }
    Flow flow = body(node, node.body(), false);
    context.scope.close();
    return flow;
  }

  private void declare(Range node, List<Type> types) {
    List<Name> names = checker.assignments.names(node.targets());
    boolean anyNew = false;
    for (int i = 0; i < names.size(); i++) {
      context.declareLocal(names.get(i), types.get(i));
      anyNew |= !names.get(i).isBlank();
    }
    if (!anyNew) {
      throw context.error(node, "no new variables on left side of :=");
    }
  }

  /** An untyped count takes the type of the variable that the loop assigns to. */
  private Operand operand(Range node) {
    Operand x = checker.expressions.operand(node.operand());
    if (x.untyped() && x.type().isInteger() && !node.declares() && !node.targets().isEmpty()) {
      context.repeat(node.targets().get(0));
      Type target = checker.assignments.target(node.targets().get(0));
      if (target != null) {
        return checker.conversions.typed(x, target);
      }
    }
    return checker.conversions.value(x);
  }

  private List<Type> iterationTypes(Expression operand, Type type) {
    Type core = type.core();
    if (core instanceof FuncType iterator) {
      context.uses(Feature.RANGE_OVER_FUNCTION);
      return yielded(operand, iterator);
    }
    if (core instanceof TypeParameter
        || core.iterationTypes().isEmpty()
        || (core.isChannel() && !Channels.goes(core, ChanType.Direction.RECEIVE))) {
      throw context.error(operand, "cannot range over %s", operand);
    }
    if (core.isInteger()) {
      context.uses(Feature.RANGE_OVER_INT);
      return List.of(type);
    }
    return core.iterationTypes();
  }

  private List<Type> yielded(Expression operand, FuncType iterator) {
    if (iterator.parameters().size() == 1
        && iterator.results().isEmpty()
        && iterator.parameters().get(0).core() instanceof FuncType body
        && body.parameters().size() <= 2
        && body.results().equals(List.of(Basic.BOOL))) {
      if (body.variadic()) {
        throw context.outside(operand, "a range over a function with a variadic yield");
      }
      return body.parameters();
    }
    throw context.error(
        operand, "cannot range over %s: func must be func(yield func(...) bool)", operand);
  }

  private Flow body(Statement loop, Block block, boolean endless) {
    return checker.statements.breakable(
        loop,
        true,
        () -> {
          checker.statements.block(block);
          return Flow.of(endless);
        });
  }
}
