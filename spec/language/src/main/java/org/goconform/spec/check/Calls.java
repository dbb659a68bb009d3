package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.SliceType;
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

  /** An expression statement or a {@code defer}. */
  void statement(Expression expression, boolean deferred) {
    if (deferred && !(expression instanceof Call)) {
      throw context.error(expression, "expression in defer must be function call");
    }
    if (!(expression.bare() instanceof Call call) || checker.types.denotesType(call.function())) {
      throw unused(expression);
    }
    Predeclared builtin = checker.names.predeclared(call.function());
    if (deferred) {
      context.uses(Feature.DEFER);
      if (builtin == Predeclared.RECOVER) {
        throw context.error(call, SourceError.outside("deferring recover itself"));
      }
    }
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
    if (!(callee(node).underlying() instanceof FuncType type)) {
      throw context.error(
          node, "invalid operation: cannot call non-function %s", node.function().bare());
    }
    if (node.spread() && !type.variadic()) {
      throw context.error(node, "cannot use ... in call to non-variadic %s", node.function());
    }
    boolean packs = type.variadic() && !node.spread();
    int fixed = type.parameters().size() - (packs ? 1 : 0);
    List<Operand> operands = arguments(node, fixed, packs ? Integer.MAX_VALUE : fixed);
    for (int i = 0; i < operands.size(); i++) {
      Type parameter = type.parameters().get(Math.min(i, fixed));
      checker.conversions.assign(
          operands.get(i), i < fixed ? parameter : ((SliceType) parameter).element());
    }
    List<Operand> results = new ArrayList<>(type.results().size());
    for (Type result : type.results()) {
      results.add(Operand.of(node, result));
    }
    return results;
  }

  private Type callee(Call node) {
    if (!(node.function().bare() instanceof Selector selector)) {
      return checker.expressions.value(node.function()).type();
    }
    Operand x = checker.expressions.value(selector.operand());
    if (Expressions.isErrorMethod(selector, x)) {
      context.found.means(selector.name(), new Symbol.MethodName("Error"));
      return new FuncType(List.of(), List.of(Basic.STRING), false);
    }
    return context.found.keep(checker.expressions.field(selector, x)).type();
  }

  List<Operand> arguments(Call node, int fewest, int most) {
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
