package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;

/** Calls of functions, and conversions, which look like them. */
final class Calls {
  private final Checker checker;
  private final Context context;

  Calls(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Operand result(Call node) {
    List<Operand> results = results(node);
    if (results.size() > 1) {
      throw context.error(node, "multiple-value %s in single-value context", node);
    }
    return results.get(0);
  }

  /** One or more results. */
  List<Operand> results(Call node) {
    List<Operand> results = resultsOrNone(node);
    if (results.isEmpty()) {
      throw context.error(node, "%s (no value) used as value", node);
    }
    return results;
  }

  /** What follows {@code go} or {@code defer}. */
  void suspended(Expression expression, String keyword) {
    if (!(expression instanceof Call)) {
      throw context.error(expression, "expression in %s must be function call", keyword);
    }
    statement(expression);
  }

  /** An expression statement. */
  void statement(Expression expression) {
    if (Channels.isReceive(expression)) {
      checker.expressions.operand(expression);
      return;
    }
    if (!(expression.bare() instanceof Call call) || checker.types.denotesType(call.function())) {
      throw unused(expression);
    }
    Predeclared builtin = checker.names.predeclared(call.function());
    if (builtin != null && !Builtins.mayStandAlone(builtin)) {
      throw unused(call);
    }
    kept(builtin == null ? function(call) : checker.builtins.call(builtin, call));
  }

  private SourceError unused(Expression node) {
    return context.error(node.bare(), "%s is not used", checker.expressions.operand(node));
  }

  private List<Operand> resultsOrNone(Call node) {
    if (checker.types.denotesType(node.function())) {
      return kept(List.of(conversion(node)));
    }
    Predeclared builtin = checker.names.predeclared(node.function());
    return kept(builtin == null ? function(node) : checker.builtins.call(builtin, node));
  }

  private List<Operand> kept(List<Operand> results) {
    if (results.size() == 1) {
      context.found.keep(results.get(0));
    }
    return results;
  }

  private Operand conversion(Call node) {
    if (node.arguments().size() != 1 || node.spread()) {
      throw context.error(node, "a conversion takes exactly one argument");
    }
    Type type = checker.types.type(node.function());
    return checker.conversions.convert(
        node, checker.expressions.operand(node.arguments().get(0)), type);
  }

  private List<Operand> function(Call node) {
    context.calls++;
    Operand callee = checker.expressions.operandOrGeneric(node.function());
    if (!(callee.type().core() instanceof FuncType declared)) {
      throw context.error(
          node, "invalid operation: cannot call non-function %s", node.function().bare());
    }
    if (node.spread() && !declared.variadic()) {
      throw context.error(node, "cannot use ... in call to non-variadic %s", node.function());
    }
    boolean packs = declared.variadic() && !node.spread();
    int fixed = declared.parameters().size() - (packs ? 1 : 0);
    List<Operand> operands = new ArrayList<>(node.arguments().size() + 1);
    operands.add(callee);
    operands.addAll(counted(node, fixed, packs ? Integer.MAX_VALUE : fixed));
    if (anyGeneric(operands)) {
      checker.generics.call(node, operands);
    }
    FuncType type = (FuncType) operands.get(0).type().core();
    for (int i = 1; i < operands.size(); i++) {
      checker.conversions.assign(operands.get(i), parameter(node, type, i - 1));
    }
    List<Operand> results = new ArrayList<>(type.results().size());
    for (Type result : type.results()) {
      results.add(Operand.of(node, result));
    }
    return results;
  }

  private static boolean anyGeneric(List<Operand> operands) {
    for (Operand x : operands) {
      if (x.generic() != null) {
        return true;
      }
    }
    return false;
  }

  /** The type that an argument of the call goes to. */
  static Type parameter(Call node, FuncType function, int position) {
    int last = function.parameters().size() - 1;
    return function.variadic() && !node.spread() && position >= last
        ? function.parameters().get(last).element()
        : function.parameters().get(position);
  }

  /** The arguments of a built-in function. */
  List<Operand> arguments(Call node, int fewest, int most) {
    List<Operand> operands = counted(node, fewest, most);
    return anyGeneric(operands)
        ? operands.stream().map(x -> checker.generics.settle(x, null)).toList()
        : operands;
  }

  private List<Operand> counted(Call node, int fewest, int most) {
    List<Operand> operands = checker.expressions.operands(node.arguments());
    if (node.spread() && operands.size() != node.arguments().size()) {
      throw context.error(node, "cannot use ... with a call that has several results");
    }
    count(node, operands.size(), fewest, most);
    return operands;
  }

  void count(Call node, int arguments, int fewest, int most) {
    if (arguments < fewest || arguments > most) {
      String amount = arguments < fewest ? "not enough" : "too many";
      throw context.error(node, "%s arguments in call to %s", amount, node.function());
    }
  }
}
