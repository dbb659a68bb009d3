package org.goconform.spec.check;

import java.util.Objects;
import java.util.function.Function;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * An expression with one value, before its context has had its say about the type.
 *
 * @param type the type or, for an untyped operand, the default type
 * @param constant the value of a constant
 * @param expr the expression of a typed operand that is no constant
 * @param pending makes the expression of an untyped comparison or shift, once it has a type
 */
record Operand(
    Node node,
    Type type,
    boolean untyped,
    @Nullable Constant constant,
    @Nullable Expr expr,
    @Nullable Function<Type, Expr> pending) {

  static Operand of(Node node, Expr expr) {
    return new Operand(node, expr.type(), false, null, expr, null);
  }

  static Operand constant(Node node, Type type, boolean untyped, Constant value) {
    return new Operand(node, type, untyped, value, null, null);
  }

  static Operand pending(Node node, Type defaultType, Function<Type, Expr> pending) {
    return new Operand(node, defaultType, true, null, null, pending);
  }

  static Operand nil(Node node) {
    return new Operand(node, InterfaceType.ANY, true, null, null, null);
  }

  boolean isNil() {
    return untyped && constant == null && pending == null;
  }

  boolean isConstant() {
    return constant != null;
  }

  /** The value of an operand that is known to be a constant. */
  Constant value() {
    return Objects.requireNonNull(constant);
  }

  /** The value of an operand that is known to be a numeric constant. */
  Constant.Numeric number() {
    return (Constant.Numeric) value();
  }

  @Override
  public String toString() {
    String text = Context.quote(node);
    String name = Context.abridge(type.toString());
    String kind = constant == null ? "value" : "constant";
    if (isNil()) {
      return text;
    }
    return text
        + " ("
        + (untyped ? "untyped " + name + " " + kind : kind + " of type " + name)
        + ")";
  }
}
