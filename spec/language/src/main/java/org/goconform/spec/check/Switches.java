package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Stmt.Switch.Case;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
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

  Stmt statement(Node node, String name) {
    List<Node> clauses = node.items(node.children().size() - 1);
    List<Node> defaults = clauses.stream().filter(clause -> clause.items(0).isEmpty()).toList();
    if (defaults.size() > 1) {
      throw context.error(defaults.get(1), "multiple defaults in switch");
    }
    context.open();
    List<Stmt> block = new ArrayList<>();
    Stmt init = checker.statements.optional(node.child(0));
    if (init != null) {
      block.add(init);
    }
    Stmt.Label label = new Stmt.Label();
    context.frame().enclosing.push(new Frame.Breakable(name, label, false));
    List<Case> cases =
        node.is(Kind.SWITCH) ? valueCases(node, clauses, block) : typeCases(node, clauses, block);
    context.frame().enclosing.pop();
    context.close();
    block.add(new Stmt.Switch(node.line(), label, cases));
    return new Stmt.Block(node.line(), block);
  }

  private List<Case> valueCases(Node node, List<Node> clauses, List<Stmt> before) {
    Operand tag = node.child(1).isPresent() ? tag(node.child(1), before) : null;
    DistinctConstants seen = new DistinctConstants(checker, tag == null ? Basic.BOOL : tag.type());
    List<Case> cases = new ArrayList<>();
    for (Node clause : clauses) {
      List<Expr> conditions = new ArrayList<>();
      for (Node value : clause.items(0)) {
        Operand x = checker.expressions.operand(value);
        conditions.add(condition(value, tag, x));
        if (x.type().isOrdered() && seen.repeats(x)) {
          throw context.error(value, "duplicate case %s in expression switch", value);
        }
      }
      List<Node> body = new ArrayList<>(clause.items(1));
      boolean fallsThrough = cases.size() < clauses.size() - 1 && removeFallthrough(body);
      List<Stmt> statements = checker.statements.block(clause.child(1).withChildren(body));
      cases.add(new Case(conditions, statements, fallsThrough));
    }
    return cases;
  }

  private Operand tag(Node node, List<Stmt> before) {
    Expr value = checker.expressions.value(node);
    if (!value.type().comparable() && !value.type().hasNil()) {
      throw context.error(node, "cannot switch on %s", node);
    }
    return Operand.of(node, temporary(node, value, before));
  }

  private Expr condition(Node node, @Nullable Operand tag, Operand x) {
    if (tag == null && !x.type().isInterface()) {
      return checker.conversions.assign(x, Basic.BOOL);
    }
    Operand left =
        tag != null ? tag : Operand.constant(node, Basic.BOOL, false, new Constant.Truth(true));
    return checker.conversions.value(checker.comparisons.compare(node, Relation.EQ, left, x));
  }

  private static boolean removeFallthrough(List<Node> body) {
    int last = body.size() - 1;
    while (last >= 0 && body.get(last).kind().isDirective()) {
      last--;
    }
    boolean found = last >= 0 && body.get(last).is(Kind.FALLTHROUGH);
    if (found) {
      body.subList(last, body.size()).clear();
    }
    return found;
  }

  private List<Case> typeCases(Node node, List<Node> clauses, List<Stmt> before) {
    Node name = node.child(1);
    Expr tag = temporary(node, checker.expressions.interfaceValue(node.child(2)), before);
    Set<Optional<Type>> seen = new HashSet<>();
    List<Case> cases = new ArrayList<>();
    boolean used = !name.isPresent();
    for (Node clause : clauses) {
      List<Expr> conditions = new ArrayList<>();
      Expr value = tag;
      for (Node listed : clause.items(0)) {
        boolean nil = checker.names.predeclared(listed).equals("nil");
        Type type = nil ? null : checker.expressions.asserted(tag, listed);
        if (!seen.add(Optional.ofNullable(type))) {
          throw context.error(listed, "duplicate case %s in type switch", listed);
        }
        conditions.add(
            type == null ? new Expr.IsNil(Basic.BOOL, tag) : test(node, tag, type, before));
        value = type != null && clause.items(0).size() == 1 ? new Expr.Assert(type, tag) : tag;
      }
      context.open();
      List<Stmt> body = new ArrayList<>();
      Entity.Var bound = null;
      if (name.isPresent()) {
        bound = new Entity.Var(name, new Variable(name.text(), value.type()), context.frame());
        context.declare(name, bound);
        body.add(declare(clause, bound.variable, value));
      }
      body.addAll(checker.statements.list(clause.items(1)));
      context.close();
      used |= bound != null && bound.used;
      cases.add(new Case(conditions, body, false));
    }
    if (!used) {
      throw context.error(name, "declared and not used: %s", name);
    }
    return cases;
  }

  /** A type test has no effects, so all of them can run before the switch. */
  private static Expr test(Node node, Expr tag, Type type, List<Stmt> before) {
    Tuple test = new Tuple.TypeTest(tag, type);
    Variable matches = new Variable("_", Basic.BOOL);
    before.add(
        new Stmt.Assign(
            node.line(),
            List.of(matches),
            List.of(new Expr.Blank(type), new Expr.Name(matches)),
            List.of(new Expr.Pick(type, test, 0), new Expr.Pick(Basic.BOOL, test, 1))));
    return new Expr.Name(matches);
  }

  private static Expr temporary(Node node, Expr value, List<Stmt> before) {
    Variable variable = new Variable("_", value.type());
    before.add(declare(node, variable, value));
    return new Expr.Name(variable);
  }

  private static Stmt declare(Node node, Variable variable, Expr value) {
    return new Stmt.Assign(
        node.line(), List.of(variable), List.of(new Expr.Name(variable)), List.of(value));
  }
}
