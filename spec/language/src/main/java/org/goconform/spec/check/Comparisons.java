package org.goconform.spec.check;

import org.goconform.spec.constants.Constant;
import org.goconform.spec.constants.Constants;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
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

  Operand compare(Expression node, BinaryOp relation, Operand left, Operand right) {
    boolean equality = relation == BinaryOp.EQ || relation == BinaryOp.NE;
    if (left.isNil() || right.isNil()) {
      Operand other = conversions.value(left.isNil() ? right : left);
      if (!equality || !other.type().hasNil()) {
        throw cannotCompare(node, left, right);
      }
      return conversions.pending(node, Basic.BOOL, result -> {});
    }
    Type type = type(node, left, right);
    boolean exact = left.untyped() && right.untyped() && left.isConstant() && right.isConstant();
    Operand x = exact ? left : operators.as(left, type);
    Operand y = exact ? right : operators.as(right, type);
    if (equality ? !x.type().comparable() || !y.type().comparable() : !type.isOrdered()) {
      throw cannotCompare(node, left, right);
    }
    if (x.isConstant() && y.isConstant()) {
      boolean holds = Constants.holds(x.value(), relation, y.value());
      return Operand.constant(node, Basic.BOOL, true, new Constant.Truth(holds));
    }
    conversions.assign(x, type);
    conversions.assign(y, type);
    return conversions.pending(node, Basic.BOOL, result -> {});
  }

  /** The type in which the two are compared: one must be assignable to that of the other. */
  private Type type(Node node, Operand x, Operand y) {
    if (!x.untyped() && !y.untyped()) {
      if (conversions.isAssignable(node, y.type(), x.type())) {
        return x.type();
      }
      if (conversions.isAssignable(node, x.type(), y.type())) {
        return y.type();
      }
    }
    return operators.common(node, x, y);
  }

  private SourceError cannotCompare(Node node, Operand x, Operand y) {
    return context.error(node, "invalid operation: cannot compare %s with %s", x, y);
  }
}
