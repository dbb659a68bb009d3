package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.constants.Rational;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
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
    // The checker has rounded it already, unless it knew the type only as a type parameter.
    boolean single = type.underlying() == Basic.FLOAT32 || type.underlying() == Basic.COMPLEX64;
    double real = rounded(number.real(), single);
    return new Expr.Constant(
        type,
        type.isFloat()
            ? new Value.Real(real)
            : new Value.Complex(real, rounded(number.imaginary(), single)));
  }

  /** The value as it is assigned to a variable of the type. */
  static Expr assigned(Expr value, Type to) {
    return (to.isInterface() || to.isChannel())
            && !value.type().underlying().equals(to.underlying())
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

  private static double rounded(Rational number, boolean single) {
    return Objects.requireNonNull(number.rounded(single)).toDouble();
  }

  /** The field at the end of a path, through the pointers on the way. */
  static Expr follow(Expr start, List<Integer> path) {
    Expr value = start;
    for (int position : path) {
      Expr struct = throughPointer(value);
      value =
          new Expr.Select(
              ((StructType) struct.type().underlying()).fields().get(position).type(),
              struct,
              position);
    }
    return value;
  }

  static List<Expr> results(Tuple.Call call) {
    List<Expr> results = new ArrayList<>(2);
    for (Type type : call.signature().results()) {
      results.add(new Expr.Pick(type, call, results.size()));
    }
    return results;
  }
}
