package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** {@code for} statements. */
final class Loops {
  private final Checker checker;
  private final Context context;

  Loops(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Stmt forStatement(Node node, String name) {
    context.open();
    Stmt init = checker.statements.optional(node.child(0));
    Expr condition =
        node.child(1).isPresent() ? checker.expressions.condition(node.child(1)) : null;
    Stmt post = checker.statements.optional(node.child(2));
    Stmt.Label label = new Stmt.Label();
    List<Stmt> body = body(node.child(3), name, label);
    context.close();
    return new Stmt.For(node.line(), label, init, condition, post, body);
  }

  Stmt range(Node node, String name) {
    List<Node> left = node.items(0);
    boolean declares = node.text().equals(":=");
    int calls = context.calls;
    Expr operand = operand(node);
    boolean constantLength = operand.type().array() != null && calls == context.calls;
    List<Type> types = iterationTypes(node.child(1), operand.type());
    if (left.size() > types.size()) {
      throw context.error(
          node, "range over %s permits too many iteration variables", node.child(1));
    }
    context.open();
    Variable[] variables = new Variable[2];
    List<Node> targets = new ArrayList<>(2);
    List<Operand> sources = new ArrayList<>(2);
    for (int i = 0; i < left.size(); i++) {
      Node target = left.get(i);
      if (!Context.isBlank(target.bare())) {
        variables[i] = new Variable(declares ? target.text() : "_", types.get(i));
        targets.add(target);
        sources.add(Operand.of(target, new Expr.Name(variables[i])));
      }
    }
    List<Stmt> body = new ArrayList<>();
    if (declares) {
      declare(node, variables);
    } else if (!targets.isEmpty()) {
      body.add(checker.assignments.assign(node, targets, sources));
    }
    Stmt.Label label = new Stmt.Label();
    body.addAll(body(node.child(2), name, label));
    context.close();
    boolean evaluated = !constantLength || variables[1] != null;
    return new Stmt.Range(node.line(), label, variables[0], variables[1], operand, evaluated, body);
  }

  private void declare(Node node, Variable[] variables) {
    checker.assignments.requireDistinctNames(node.items(0));
    if (variables[0] == null && variables[1] == null) {
      throw context.error(node, "no new variables on left side of :=");
    }
    for (int i = 0; i < variables.length; i++) {
      if (variables[i] != null) {
        context.declareLocal(node.items(0).get(i), variables[i]);
      }
    }
  }

  /** An untyped count takes the type of the variable that the loop assigns to. */
  private Expr operand(Node node) {
    Operand x = checker.expressions.operand(node.child(1));
    if (x.untyped() && x.type().isInteger() && node.text().equals("=")) {
      context.repeat(node.child(0));
      Expr target = checker.assignments.target(node.items(0).get(0));
      if (target != null) {
        return checker.conversions.value(checker.conversions.typed(x, target.type()));
      }
    }
    return checker.conversions.value(x);
  }

  private List<Type> iterationTypes(Node operand, Type type) {
    ArrayType array = type.array();
    if (array != null) {
      return List.of(Basic.INT, array.element());
    }
    if (type.underlying() instanceof SliceType slice) {
      return List.of(Basic.INT, slice.element());
    }
    if (type.underlying() instanceof MapType map) {
      return List.of(map.key(), map.element());
    }
    if (type.isString()) {
      return List.of(Basic.INT, Basic.INT32);
    }
    if (type.isInteger()) {
      context.uses(Feature.RANGE_OVER_INT);
      return List.of(type);
    }
    throw type.underlying() instanceof FuncType
        ? context.error(operand, SourceError.outside("a range over a function"))
        : context.error(operand, "cannot range over %s", operand);
  }

  private List<Stmt> body(Node block, String name, Stmt.Label label) {
    context.frame().enclosing.push(new Frame.Breakable(name, label, true));
    List<Stmt> body = checker.statements.block(block);
    context.frame().enclosing.pop();
    return body;
  }
}
