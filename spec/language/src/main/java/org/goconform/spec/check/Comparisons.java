package org.goconform.spec.check;

import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** The comparison operators. */
final class Comparisons {
  private final Context context;
  private final Conversions conversions;
  private final Operators operators;

  Comparisons(Context context, Conversions conversions, Operators operators) {
    this.context = context;
    this.conversions = conversions;
    this.operators = operators;
  }

  static Relation relation(String symbol) {
    return switch (symbol) {
      case "==" -> Relation.EQ;
      case "!=" -> Relation.NE;
      case "<" -> Relation.LT;
      case "<=" -> Relation.LE;
      case ">" -> Relation.GT;
      default -> Relation.GE;
    };
  }

  Operand compare(Node node, Relation relation, Operand left, Operand right) {
    boolean equality = relation == Relation.EQ || relation == Relation.NE;
    if (left.isNil() || right.isNil()) {
      Expr other = conversions.value(left.isNil() ? right : left);
      if (!equality || !other.type().hasNil()) {
        throw cannotCompare(node, left, right);
      }
      return Operand.pending(node, Basic.BOOL, type -> isNil(type, relation, other));
    }
    Type type = type(node, left, right);
    boolean exact = left.untyped() && right.untyped() && left.isConstant() && right.isConstant();
    Operand x = exact ? left : operators.as(left, type);
    Operand y = exact ? right : operators.as(right, type);
    if (equality ? !x.type().comparable() || !y.type().comparable() : !type.isOrdered()) {
      throw cannotCompare(node, left, right);
    }
    if (x.isConstant() && y.isConstant()) {
      boolean holds = relation.holds(Constants.compare(x.value(), y.value()));
      return Operand.constant(node, Basic.BOOL, true, new Constant.Truth(holds));
    }
    Expr a = conversions.assign(x, type);
    Expr b = conversions.assign(y, type);
    return Operand.pending(node, Basic.BOOL, result -> new Expr.Compare(result, relation, a, b));
  }

  /** The type in which the two are compared: one must be assignable to that of the other. */
  private Type type(Node node, Operand x, Operand y) {
    if (!x.untyped() && !y.untyped()) {
      if (y.type().isAssignableTo(x.type())) {
        return x.type();
      }
      if (x.type().isAssignableTo(y.type())) {
        return y.type();
      }
    }
    return operators.common(node, x, y);
  }

  private static Expr isNil(Type type, Relation relation, Expr operand) {
    Expr test = new Expr.IsNil(type, operand);
    return relation == Relation.EQ ? test : new Expr.Unary(type, Expr.Unary.Kind.NOT, test);
  }

  private SourceError cannotCompare(Node node, Operand x, Operand y) {
    return context.error(node, "invalid operation: cannot compare %s with %s", x, y);
  }
}
