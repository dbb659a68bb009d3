package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Lowers switches to a block that works out the tag, and clauses that each have conditions. */
final class SwitchLowering {
  private final Lowering lowering;
  private final int line;
  private final List<Stmt> block = new ArrayList<>();
  private final List<Stmt.Switch.Case> cases = new ArrayList<>();

  private SwitchLowering(Lowering lowering, int line, @Nullable Statement init) {
    this.lowering = lowering;
    this.line = line;
    if (init != null) {
      block.add(lowering.statements.lower(init));
    }
  }

  static Stmt lower(Lowering lowering, Switch node, Stmt.Label label) {
    SwitchLowering it = new SwitchLowering(lowering, lowering.line(node), node.init());
    Expr tag = node.tag() == null ? null : it.temporary(node.tag());
    node.cases().forEach(clause -> it.valueCase(tag, clause));
    return it.complete(label);
  }

  static Stmt lower(Lowering lowering, TypeSwitch node, Stmt.Label label) {
    SwitchLowering it = new SwitchLowering(lowering, lowering.line(node), node.init());
    Expr tag = it.temporary(node.operand());
    node.cases().forEach(clause -> it.typeCase(tag, clause));
    return it.complete(label);
  }

  private Stmt complete(Stmt.Label label) {
    block.add(new Stmt.Switch(line, label, cases));
    return new Stmt.Block(line, block);
  }

  private void valueCase(@Nullable Expr tag, Case clause) {
    List<Expr> conditions = clause.values().stream().map(value -> condition(tag, value)).toList();
    cases.add(
        new Stmt.Switch.Case(
            conditions,
            lowering.statements.list(clause.beforeFallthrough()),
            clause.fallsThrough()));
  }

  private Expr condition(@Nullable Expr tag, Expression value) {
    if (tag != null && lowering.expressions.isNil(value)) {
      return new Expr.IsNil(Basic.BOOL, tag);
    }
    Expr x = lowering.expressions.value(value);
    if (tag == null && !x.type().isInterface()) {
      return x;
    }
    return Operations.binary(
        Basic.BOOL,
        BinaryOp.EQ,
        tag != null ? tag : new Expr.Constant(Basic.BOOL, Value.Bool.TRUE),
        x);
  }

  private void typeCase(Expr tag, Case clause) {
    List<Expr> conditions = new ArrayList<>();
    Expr value = tag;
    for (Expression listed : clause.values()) {
      Type type = lowering.expressions.isNil(listed) ? null : lowering.type(listed);
      conditions.add(type == null ? new Expr.IsNil(Basic.BOOL, tag) : test(tag, type));
      value = type != null && clause.values().size() == 1 ? new Expr.Assert(type, tag) : tag;
    }
    List<Stmt> body = new ArrayList<>();
    Symbol.Var bound = lowering.info.bound(clause);
    if (bound != null) {
      body.add(declare(lowering.line(clause), lowering.variables.declare(bound), value));
    }
    body.addAll(lowering.statements.list(clause.body().statements()));
    cases.add(new Stmt.Switch.Case(conditions, body, false));
  }

  /** A type test has no effects, so all of them can run before the switch. */
  private Expr test(Expr tag, Type type) {
    Tuple test = new Tuple.TypeTest(tag, type, true);
    Variable matches = Variables.temporary(Basic.BOOL);
    block.add(
        new Stmt.Assign(
            line,
            List.of(matches),
            List.of(new Expr.Blank(type), new Expr.Name(matches)),
            List.of(new Expr.Pick(type, test, 0), new Expr.Pick(Basic.BOOL, test, 1))));
    return new Expr.Name(matches);
  }

  private Expr temporary(Expression node) {
    Expr value = lowering.expressions.value(node);
    Variable variable = Variables.temporary(value.type());
    block.add(declare(lowering.line(node), variable, value));
    return new Expr.Name(variable);
  }

  private static Stmt declare(int line, Variable variable, Expr value) {
    return new Stmt.Assign(
        line, List.of(variable), List.of(new Expr.Name(variable)), List.of(value));
  }
}
