package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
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

  Operand result(Node node) {
    List<Operand> results = results(node);
    if (results.size() > 1) {
      throw context.error(node, "multiple-value %s in single-value context", node);
    }
    return results.get(0);
  }

  /** One or more results. */
  List<Operand> results(Node node) {
    List<Operand> results = resultsOrNone(node);
    if (results.isEmpty()) {
      throw context.error(node, "%s (no value) used as value", node);
    }
    return results;
  }

  private List<Operand> resultsOrNone(Node node) {
    if (checker.types.denotesType(node.child(0))) {
      if (node.children().size() != 2 || isSpread(node)) {
        throw context.error(node, "a conversion takes exactly one argument");
      }
      Type type = checker.types.type(node.child(0));
      Operand operand = checker.expressions.operand(node.child(1));
      return List.of(checker.conversions.convert(node, operand, type));
    }
    String builtin = checker.names.predeclared(node.child(0));
    if (!builtin.isEmpty()) {
      return Effects.hasNoValue(builtin)
          ? List.of()
          : List.of(checker.builtins.call(builtin, node));
    }
    Expr function = callee(node);
    if (isErrorText(function)) {
      return List.of(Operand.of(node, function));
    }
    Tuple.Call call = call(node, function);
    List<Type> types = ((FuncType) function.type().underlying()).results();
    List<Operand> results = new ArrayList<>(types.size());
    for (Type type : types) {
      results.add(Operand.of(node, new Expr.Pick(type, call, results.size())));
    }
    return results;
  }

  /** The function to call or, for {@code err.Error()}, the whole call. */
  Expr callee(Node node) {
    context.calls++;
    Node function = node.child(0).bare();
    Expr callee;
    if (function.is(Kind.SELECTOR)) {
      Expr operand = checker.expressions.value(function.child(0));
      if (Expressions.isErrorMethod(function, operand) && node.children().size() == 1) {
        return new Expr.Builtin(Basic.STRING, Expr.Builtin.Kind.ERROR_TEXT, List.of(operand));
      }
      callee = checker.expressions.field(function, operand);
    } else {
      callee = checker.expressions.value(function);
    }
    if (!(callee.type().underlying() instanceof FuncType)) {
      throw context.error(node, "invalid operation: cannot call non-function %s", function);
    }
    return callee;
  }

  static boolean isErrorText(Expr callee) {
    return callee.type() == Basic.STRING;
  }

  Tuple.Call call(Node node, Expr function) {
    FuncType type = (FuncType) function.type().underlying();
    if (isSpread(node) && !type.variadic()) {
      throw context.error(node, "cannot use ... in call to non-variadic %s", node.child(0));
    }
    boolean packs = type.variadic() && !isSpread(node);
    int fixed = type.parameters().size() - (packs ? 1 : 0);
    List<Operand> operands = arguments(node, fixed, packs ? Integer.MAX_VALUE : fixed);
    List<Expr> arguments = new ArrayList<>(type.parameters().size());
    for (int i = 0; i < fixed; i++) {
      arguments.add(checker.conversions.assign(operands.get(i), type.parameters().get(i)));
    }
    if (packs) {
      SliceType slice = (SliceType) type.parameters().get(fixed);
      arguments.add(pack(operands.subList(fixed, operands.size()), slice));
    }
    return new Tuple.Call(function, arguments);
  }

  private Expr pack(List<Operand> operands, SliceType slice) {
    List<Expr.Composite.Element> elements = new ArrayList<>(operands.size());
    for (Operand operand : operands) {
      Expr value = checker.conversions.assign(operand, slice.element());
      elements.add(new Expr.Composite.Element(elements.size(), value));
    }
    return elements.isEmpty() ? new Expr.Zero(slice) : new Expr.Composite(slice, elements);
  }

  List<Operand> arguments(Node node, int fewest, int most) {
    List<Operand> operands = checker.expressions.operands(node.from(1));
    if (isSpread(node) && operands.size() != node.children().size() - 1) {
      throw context.error(node, "cannot use ... with a call that has several results");
    }
    count(node, operands.size(), fewest, most);
    return operands;
  }

  void count(Node node, int arguments, int fewest, int most) {
    if (arguments < fewest || arguments > most) {
      String amount = arguments < fewest ? "not enough" : "too many";
      throw context.error(node, "%s arguments in call to %s", amount, node.child(0));
    }
  }

  static boolean isSpread(Node call) {
    return !call.text().isEmpty();
  }
}
