package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Makes the IR of constants, implied conversions and operators. */
final class Operations {
  private Operations() {}

  /** A value as the type holds it. */
  static Expr constant(Constant value, Type type) {
    if (value instanceof Constant.Bytes bytes) {
      return new Expr.Text(type, bytes.value());
    }
    if (value instanceof Constant.Truth truth) {
      return new Expr.Constant(type, Value.Bool.of(truth.value()));
    }
    Constant.Numeric number = (Constant.Numeric) value;
    if (type.isInteger()) {
      return new Expr.Constant(type, new Value.Int(number.integer().longValue()));
    }
    double real = number.real().toDouble();
    return new Expr.Constant(
        type,
        type.isFloat()
            ? new Value.Real(real)
            : new Value.Complex(real, number.imaginary().toDouble()));
  }

  /** The value as it is assigned to a variable of the type. */
  static Expr assigned(Expr value, Type to) {
    return to.isInterface() && value.type().underlying() != to.underlying()
        ? new Expr.Convert(to, value)
        : value;
  }

  /** What a pointer points to, and any other value itself. */
  static Expr throughPointer(Expr value) {
    return value.type().underlying() instanceof PointerType pointer
        ? new Expr.Deref(pointer.base(), value)
        : value;
  }

  /** Any binary operator, where neither side is the identifier nil. */
  static Expr binary(Type type, BinaryOp operator, Expr x, Expr y) {
    return switch (operator) {
      case LOGICAL_OR -> new Expr.Logical(type, false, x, y);
      case LOGICAL_AND -> new Expr.Logical(type, true, x, y);
      case EQ -> compare(type, Relation.EQ, x, y);
      case NE -> compare(type, Relation.NE, x, y);
      case LT -> compare(type, Relation.LT, x, y);
      case LE -> compare(type, Relation.LE, x, y);
      case GT -> compare(type, Relation.GT, x, y);
      case GE -> compare(type, Relation.GE, x, y);
      case ADD, SUB, OR, XOR, MUL, DIV, REM, SHL, SHR, AND, AND_NOT ->
          type.isString() ? concat(type, x, y) : new Expr.Binary(type, arithmetic(operator), x, y);
    };
  }

  /** The two have the same names for the operators on numbers. */
  static Operator arithmetic(BinaryOp operator) {
    return Operator.valueOf(operator.name());
  }

  private static Expr compare(Type type, Relation relation, Expr x, Expr y) {
    Type common = y.type().isAssignableTo(x.type()) ? x.type() : y.type();
    return new Expr.Compare(type, relation, assigned(x, common), assigned(y, common));
  }

  private static Expr concat(Type type, Expr x, Expr y) {
    List<Expr> parts = new ArrayList<>(parts(x));
    parts.addAll(parts(y));
    return new Expr.Concat(type, parts);
  }

  private static List<Expr> parts(Expr text) {
    return text instanceof Expr.Concat chain ? chain.parts() : List.of(text);
  }
}
