package org.goconform.spec.check;

import java.util.Objects;
import java.util.function.Consumer;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * An expression with one value, before its context has had its say about the type.
 *
 * @param type the type or, for an untyped operand, the default type
 * @param constant the value of a constant
 * @param pending passes the type of an untyped comparison or shift on, once it has one
 * @param generic of a generic function whose type arguments are still to be inferred
 */
record Operand(
    Expression node,
    Type type,
    Mode mode,
    boolean untyped,
    @Nullable Constant constant,
    @Nullable Consumer<Type> pending,
    Generics.@Nullable Mention generic) {
  /** What else can be done with it, beside reading it. */
  enum Mode {
    VALUE,
    /** It has an address. */
    VARIABLE,
    /** It can be assigned to, and has a comma-ok form. */
    MAP_INDEX,
    /** An assertion or a receive, which has a comma-ok form. */
    COMMA_OK
  }

  static Operand of(Expression node, Type type) {
    return of(node, type, Mode.VALUE);
  }

  static Operand of(Expression node, Type type, Mode mode) {
    return new Operand(node, type, mode, false, null, null, null);
  }

  static Operand constant(Expression node, Type type, boolean untyped, Constant value) {
    return new Operand(node, type, Mode.VALUE, untyped, value, null, null);
  }

  static Operand pending(Expression node, Type defaultType, Consumer<Type> pending) {
    return new Operand(node, defaultType, Mode.VALUE, true, null, pending, null);
  }

  static Operand nil(Expression node) {
    return new Operand(node, InterfaceType.ANY, Mode.VALUE, true, null, null, null);
  }

  static Operand generic(Expression node, Generics.Mention mention) {
    return new Operand(node, mention.function().type(), Mode.VALUE, false, null, null, mention);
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
