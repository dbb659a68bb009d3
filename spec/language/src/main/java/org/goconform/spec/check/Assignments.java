package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Assignments and the declarations of variables and constants. */
final class Assignments {
  private final Checker checker;
  private final Context context;

  Assignments(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Stmt assignment(Node node) {
    List<Node> left = node.items(0);
    List<Node> right = node.items(1);
    return switch (node.text()) {
      case "=" -> assign(node, left, sources(node, left.size(), right));
      case ":=" -> define(node, left, sources(node, left.size(), right));
      default -> {
        if (left.size() != 1 || right.size() != 1) {
          throw context.error(node, "%s requires single-valued expressions", node.text());
        }
        Operand target = checker.expressions.operand(left.get(0));
        yield update(node, target, checker.expressions.operand(right.get(0)));
      }
    };
  }

  Stmt increment(Node node) {
    Operand target = checker.expressions.operand(node.child(0));
    if (!target.type().isNumeric()) {
      throw context.error(node, "invalid operation: %s on non-numeric %s", node.text(), target);
    }
    return update(node, target, Operand.constant(node, Basic.INT, true, Constant.Numeric.of(1)));
  }

  private Stmt update(Node node, Operand target, Operand value) {
    String symbol = node.text().substring(0, node.text().length() - 1);
    Expr place = place(target);
    Expr operand = checker.operators.update(node, symbol, target, value);
    return new Stmt.Update(node.line(), place, Operators.operator(symbol), operand);
  }

  Stmt assign(Node node, List<Node> left, List<Operand> sources) {
    List<Expr> targets = new ArrayList<>(left.size());
    List<Expr> values = new ArrayList<>(left.size());
    for (int i = 0; i < left.size(); i++) {
      Expr target = target(left.get(i));
      Operand source = sources.get(i);
      Expr value =
          target == null
              ? checker.conversions.value(source)
              : checker.conversions.assign(source, target.type());
      targets.add(target == null ? new Expr.Blank(value.type()) : target);
      values.add(value);
    }
    return new Stmt.Assign(node.line(), List.of(), targets, values);
  }

  /** What is assigned to, or null for the blank identifier. Assigning to a name is not a use. */
  @Nullable Expr target(Node node) {
    Node bare = node.bare();
    if (Context.isBlank(bare)) {
      return null;
    }
    if (bare.is(Kind.NAME) && checker.names.find(bare) instanceof Entity.Var variable) {
      return checker.names.mention(variable);
    }
    return place(checker.expressions.operand(node));
  }

  private Expr place(Operand x) {
    Expr place = x.expr();
    if (place == null || !(place instanceof Expr.MapIndex || Places.isAddressable(place))) {
      throw context.error(
          x.node(), "cannot assign to %s (neither addressable nor a map index)", x.node());
    }
    return place;
  }

  private Stmt define(Node node, List<Node> names, List<Operand> sources) {
    List<Variable> declared = new ArrayList<>(names.size());
    List<Expr> targets = new ArrayList<>(names.size());
    List<Expr> values = new ArrayList<>(names.size());
    requireDistinctNames(names);
    for (int i = 0; i < names.size(); i++) {
      Node name = names.get(i);
      if (context.scope.own(name.text()) instanceof Entity.Var old) {
        targets.add(new Expr.Name(old.variable));
        values.add(checker.conversions.assign(sources.get(i), old.variable.type()));
      } else {
        values.add(checker.conversions.value(sources.get(i)));
        targets.add(local(name, values.get(i).type(), declared));
      }
    }
    if (declared.isEmpty()) {
      throw context.error(node, "no new variables on left side of :=");
    }
    return new Stmt.Assign(node.line(), declared, targets, values);
  }

  void requireDistinctNames(List<Node> names) {
    Set<String> taken = new HashSet<>();
    for (Node name : names) {
      if (!name.is(Kind.NAME)) {
        throw context.error(name, "non-name %s on left side of :=", name);
      }
      if (names.size() > 1 && !Context.isBlank(name) && !taken.add(name.text())) {
        throw context.error(name, "%s repeated on left side of :=", name);
      }
    }
  }

  private Expr local(Node name, Type type, List<Variable> declared) {
    if (Context.isBlank(name)) {
      return new Expr.Blank(type);
    }
    Variable variable = new Variable(name.text(), type);
    context.declareLocal(name, variable);
    declared.add(variable);
    return new Expr.Name(variable);
  }

  Stmt localVariables(Node node) {
    Type type = node.child(1).isPresent() ? checker.types.type(node.child(1)) : null;
    List<Expr> values = initialValues(node, type);
    List<Variable> declared = new ArrayList<>(values.size());
    List<Expr> targets = new ArrayList<>(values.size());
    for (Node name : node.items(0)) {
      targets.add(local(name, type == null ? values.get(targets.size()).type() : type, declared));
    }
    return new Stmt.Assign(node.line(), declared, targets, values);
  }

  /** A value for each name of a {@code var} declaration. */
  List<Expr> initialValues(Node node, @Nullable Type type) {
    int count = node.items(0).size();
    if (type != null && node.items(2).isEmpty()) {
      return Collections.nCopies(count, new Expr.Zero(type));
    }
    List<Expr> values = new ArrayList<>(count);
    for (Operand x : sources(node, count, node.items(2))) {
      values.add(type == null ? checker.conversions.value(x) : checker.conversions.assign(x, type));
    }
    return values;
  }

  /** Exactly {@code count} values, from a list, a call or a comma-ok expression. */
  private List<Operand> sources(Node node, int count, List<Node> nodes) {
    List<Operand> sources = checker.expressions.operands(nodes);
    if (count == 2 && sources.size() == 1) {
      Operand x = sources.get(0);
      if (x.expr() instanceof Expr.MapIndex index) {
        return commaOk(x, new Tuple.Lookup(index.map(), index.key()));
      }
      if (x.expr() instanceof Expr.Assert assertion) {
        return commaOk(x, new Tuple.TypeTest(assertion.operand(), assertion.type()));
      }
    }
    if (sources.size() != count) {
      throw context.error(
          node, "assignment mismatch: %d variables but %d values", count, sources.size());
    }
    return sources;
  }

  private static List<Operand> commaOk(Operand x, Tuple tuple) {
    return List.of(
        Operand.of(x.node(), new Expr.Pick(x.type(), tuple, 0)),
        Operand.pending(x.node(), Basic.BOOL, type -> new Expr.Pick(type, tuple, 1)));
  }
}
